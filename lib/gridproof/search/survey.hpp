#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gridproof/core/paged_array.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof {

struct SurveyOptions {
  /// Is shown each state once its cost is known. The survey ends when it returns true, unless a
  /// later move could still improve on that cost.
  std::function<bool(State, Cost)> is_done = {};
  bool keeps_parents = false;
  /// Asks for the explicit graph.
  bool is_reference = false;
  SearchObserver* observer = nullptr;
};

/// The best cost of each state that a route reaches, under any objective.
class Survey {
 public:
  explicit Survey(Puzzle& puzzle, const SurveyOptions& options = {});

  /// The best first, where no move improves a route. Otherwise in no order.
  [[nodiscard]] const std::vector<State>& states() const { return states_; }
  /// The worst cost for a state that was not reached. Of one that is not in `states()`, only a
  /// bound.
  [[nodiscard]] Cost cost(State state) const { return scoring_.cost_of(merits_.get(state)); }
  /// A start is its own parent.
  [[nodiscard]] State parent(State state) const { return parents_.get(state) ^ state; }
  /// Differs from that of every earlier survey of the same puzzle.
  [[nodiscard]] std::uint64_t identity() const { return identity_; }
  /// Whether it had to go by the explicit graph.
  [[nodiscard]] bool is_exhaustive() const { return is_exhaustive_; }

 private:
  class Frontier;

  void record(State state, Cost cost, State parent);
  void copy_exhaustive(Puzzle& puzzle);

  Scoring scoring_;
  std::uint64_t identity_;
  std::vector<State> states_;
  PagedArray<std::uint64_t> merits_;
  /// As its difference from the state, so that zero means none.
  PagedArray<State> parents_;
  bool is_exhaustive_ = false;
};

}  // namespace gridproof
