#include "gridproof/results/regions.hpp"

#include <algorithm>

#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/puzzle_graph.hpp"

namespace gridproof::language {
namespace {

struct Labeller : Unobserved {
  const ModelPuzzle& puzzle;
  Regions& regions;

  void explored(State state, Cost /*distance*/, Side /*side*/) {
    regions.numbers.set(puzzle.node(state).cell, std::ssize(regions.sizes) - 1);
    ++regions.sizes.back();
  }
};

void require_reversible(ModelPuzzle& puzzle, CellValues& cells) {
  std::vector<std::pair<State, State>> forth;
  Successors moves;
  cells.for_each([&](Point cell, Number /*region*/) {
    const State state = puzzle.state_of({cell});
    moves.clear();
    puzzle.add_moves(state, 0, moves);
    puzzle.budget().memory().require(32 * (forth.size() + moves.size()), "the regions");
    for (const Successor& move : moves) forth.emplace_back(state, move.state);
  });
  forth = distinct(std::move(forth));
  for (const auto& [from, to] : forth) {
    if (!std::ranges::binary_search(forth, std::pair(to, from))) {
      throw ValueError("regions need moves that can all be taken back");
    }
  }
}

}  // namespace

Regions::Regions(ModelPuzzle& puzzle, Evaluator& evaluator)
    : numbers(evaluator.instance(), evaluator.budget(), -1) {
  if (auto flooded = puzzle.flood_regions(numbers)) {
    sizes = std::move(*flooded);
    return;
  }
  const PuzzleGraph graph(puzzle);
  VisitMarks marks(puzzle.budget());
  Labeller labeller{{}, puzzle, *this};
  Wave wave(graph, marks, labeller, Side::forward);
  evaluator.for_each_cell(puzzle.properties().extent.has_margin ? 1 : 0, [&](Point cell) {
    if (!puzzle.is_free(cell)) return;
    wave.add_source(puzzle.state_of({cell}));
    if (wave.frontier() > 0) sizes.push_back(0);
    while (wave.frontier() > 0) wave.advance([](State /*state*/) { return false; });
  });
  if (!puzzle.properties().is_reversible) require_reversible(puzzle, numbers);
}

Value Regions::lists() {
  std::vector<std::vector<Value>> groups(sizes.size());
  for (std::size_t region = 0; region < sizes.size(); ++region) {
    groups[region].reserve(static_cast<std::size_t>(sizes[region]));
  }
  numbers.for_each([&](Point cell, Number region) {
    groups[static_cast<std::size_t>(region)].emplace_back(cell);
  });
  std::vector<Value> lists;
  lists.reserve(groups.size());
  for (std::vector<Value>& group : groups) lists.push_back(Value::list(std::move(group)));
  return Value::list(std::move(lists));
}

}  // namespace gridproof::language
