#include "gridproof/search/simple_routes.hpp"

#include <algorithm>

namespace gridproof {

SimpleRoutes::SimpleRoutes(Puzzle& puzzle)
    : puzzle_(puzzle),
      scoring_(puzzle.scoring()),
      held_(puzzle.budget()),
      numbers_(puzzle.budget()),
      choices_(choices_among(puzzle.starts())),
      best_cost_(scoring_.worst()) {
  while (!choices_.empty() || !route_.empty()) {
    if (!route_.empty() && choices_.size() == route_.back().first_choice) {
      --visits_[route_.back().spot];
      route_.pop_back();
      continue;
    }
    const Successor move = choices_.back();
    choices_.pop_back();
    if (Record& record = record_of(move.state); may_take(move, record.spot)) take(move, record);
  }
}

std::vector<std::pair<State, SimpleRoutes::Arrival>> SimpleRoutes::best_visits() const {
  std::vector<std::pair<State, Arrival>> visits;
  for (const Record& record : records_) {
    if (record.best.cost != scoring_.worst()) visits.emplace_back(record.state, record.best);
  }
  return visits;
}

SimpleRoutes::Record& SimpleRoutes::record_of(State state) {
  std::uint32_t& number = numbers_[state];
  if (number == 0) {
    held_.add(4 * sizeof(Record), "the search");
    const auto spot = static_cast<std::uint32_t>(spots_.size());
    records_.push_back({state,
                        spots_.try_emplace(puzzle_.place(state).cell, spot).first->second,
                        false,
                        {scoring_.worst(), state}});
    visits_.resize(spots_.size());
    number = static_cast<std::uint32_t>(records_.size());
  }
  return records_[number - 1];
}

/// Of two moves to the same state only the better counts.
Successors SimpleRoutes::choices_among(Successors moves) const {
  std::ranges::sort(moves, [&](const Successor& one, const Successor& other) {
    return one.state != other.state ? other.state < one.state
                                    : scoring_.is_better(one.cost, other.cost);
  });
  Successors choices;
  std::ranges::unique_copy(moves, std::back_inserter(choices), {}, &Successor::state);
  return choices;
}

bool SimpleRoutes::may_take(const Successor& move, std::uint32_t spot) {
  if (visits_[spot] == 0) return true;
  for (auto visit = route_.rbegin(); visit != route_.rend() && visit->spot == spot; ++visit) {
    puzzle_.budget().spend();
    if (visit->move.state == move.state) return false;
  }
  return route_.back().spot == spot && move.move == Move{};
}

void SimpleRoutes::take(const Successor& move, Record& record) {
  const bool is_start = route_.empty();
  const Cost cost =
      scoring_.extended(is_start ? scoring_.neutral() : route_.back().cost, move.cost);
  if (scoring_.is_better(cost, record.best.cost)) {
    record.best = {cost, is_start ? move.state : route_.back().move.state};
  }
  route_.push_back({move, record.spot, cost, choices_.size()});
  ++visits_[record.spot];
  if (!record.moves) record.is_goal = puzzle_.is_goal(move.state);
  if (!record.moves || puzzle_.properties().uses_time) {
    Successors moves;
    puzzle_.add_moves(move.state, cost, moves);
    record.moves = choices_among(std::move(moves));
  }
  puzzle_.budget().spend(1 + record.moves->size() / 2);
  if (record.is_goal) arrive(cost);
  choices_.insert(choices_.end(), record.moves->begin(), record.moves->end());
}

void SimpleRoutes::arrive(Cost cost) {
  ++ways_;
  if (scoring_.is_better(best_cost_, cost)) return;
  puzzle_.budget().spend(route_.size());
  if (std::exchange(best_cost_, cost) != cost) {
    best_.clear();
    for (const Visit& visit : route_) best_.push_back(visit.move);
    best_ways_ = 0;
    on_best_.clear();
  }
  ++best_ways_;
  for (const Visit& visit : route_) on_best_.insert(visit.move.state);
}

}  // namespace gridproof
