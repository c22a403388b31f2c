#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "gridproof/core/paged_array.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// Whether a ban on revisits can change the best costs. A best route needs none where a cell has
/// one state and no move improves a route.
inline bool needs_every_route(const Properties& properties) {
  return properties.forbids_revisits &&
         (properties.is_layered || properties.uses_time || !properties.is_monotone);
}

/// Walks through every route that enters no cell twice, depth first. A move that stays enters none.
class SimpleRoutes {
 public:
  struct Arrival {
    Cost cost = 0;
    State parent = 0;
  };

  explicit SimpleRoutes(Puzzle& puzzle);

  /// The start and the moves of a best route; empty if there is none.
  [[nodiscard]] const Successors& best() const { return best_; }
  [[nodiscard]] Cost best_cost() const { return best_cost_; }
  [[nodiscard]] std::vector<std::pair<State, Arrival>> best_visits() const;
  [[nodiscard]] const std::set<State>& states_on_best() const { return on_best_; }
  [[nodiscard]] std::uint64_t count(bool only_best) const { return only_best ? best_ways_ : ways_; }

 private:
  /// What is known of a state that some route has entered.
  struct Record {
    State state;
    /// Numbers its cell.
    std::uint32_t spot;
    bool is_goal;
    Arrival best;
    /// Kept unless they depend on the time.
    std::optional<Successors> moves = {};
  };
  struct Visit {
    Successor move;
    std::uint32_t spot;
    Cost cost;
    /// Where the moves that are yet to be tried from here start.
    std::size_t first_choice;
  };

  Record& record_of(State state);
  [[nodiscard]] Successors choices_among(Successors moves) const;
  bool may_take(const Successor& move, std::uint32_t spot);
  void take(const Successor& move, Record& record);
  void arrive(Cost cost);

  Puzzle& puzzle_;
  Scoring scoring_;
  Holding held_;
  /// 1 + the place of a state's record, or 0.
  PagedArray<std::uint32_t> numbers_;
  std::vector<Record> records_;
  std::map<Cell, std::uint32_t> spots_;
  /// By spot.
  std::vector<std::uint32_t> visits_;
  std::vector<Visit> route_;
  Successors choices_;

  Successors best_;
  Cost best_cost_;
  std::set<State> on_best_;
  std::uint64_t ways_ = 0;
  std::uint64_t best_ways_ = 0;
};

}  // namespace gridproof
