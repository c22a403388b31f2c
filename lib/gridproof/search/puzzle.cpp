#include "gridproof/search/puzzle.hpp"

#include <algorithm>
#include <stdexcept>

namespace gridproof {
namespace {

template <class Stops, class IsAt>
Successors best_steps(Puzzle& puzzle, const Stops& stops, IsAt is_at) {
  const Scoring scoring = puzzle.scoring();
  Successors steps;
  steps.reserve(stops.size());
  Successors moves = puzzle.starts();
  Cost time = scoring.neutral();
  for (const auto& stop : stops) {
    if (!steps.empty()) puzzle.add_moves(steps.back().state, time, moves);
    const Successor* best = nullptr;
    for (const Successor& move : moves) {
      if (is_at(move.state, stop) &&
          (best == nullptr || scoring.is_better(move.cost, best->cost))) {
        best = &move;
      }
    }
    if (best == nullptr) throw std::logic_error("a search gave a route that the rules forbid");
    time = scoring.extended(time, best->cost);
    steps.push_back(*best);
    moves.clear();
  }
  return steps;
}

}  // namespace

std::optional<Cost> breadth_first_entry(Puzzle& puzzle) {
  const Properties& properties = puzzle.properties();
  if (!properties.uniform_cost || !properties.is_monotone || !properties.scoring.adds_costs()) {
    return std::nullopt;
  }
  const Successors& starts = puzzle.starts();
  const Cost entry = starts.empty() ? 0 : starts.front().cost;
  return std::ranges::all_of(starts, [&](const Successor& start) { return start.cost == entry; })
             ? std::optional(entry)
             : std::nullopt;
}

std::vector<State> start_states(Puzzle& puzzle) {
  std::vector<State> states;
  for (const Successor& start : puzzle.starts()) states.push_back(start.state);
  return states;
}

Route cells_of(const Puzzle& puzzle, const Successors& steps) {
  Route route;
  route.reserve(steps.size());
  for (const Successor& step : steps) route.push_back(puzzle.place(step.state).cell);
  return route;
}

Successors steps_along(Puzzle& puzzle, std::span<const State> path) {
  return best_steps(puzzle, path, std::equal_to<>());
}

Successors steps_along(Puzzle& puzzle, const Route& route) {
  return best_steps(puzzle, route,
                    [&](State state, Cell cell) { return puzzle.place(state).cell == cell; });
}

}  // namespace gridproof
