#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "gridproof/core/rules.hpp"
#include "gridproof/core/sorting.hpp"

namespace gridproof {

/// A set of states that answers in constant time, and so can serve as a goal test.
class StateSet {
 public:
  StateSet() = default;
  explicit StateSet(std::vector<State> states) : states_(distinct(std::move(states))) {
    if (states_.empty()) return;
    first_ = states_.front();
    span_ = states_.back() - first_ + 1;
    if (span_ == states_.size()) return;
    holds_.resize(span_);
    for (const State state : states_) holds_[state - first_] = true;
  }

  [[nodiscard]] bool contains(State state) const {
    return state - first_ < span_ && (holds_.empty() || holds_[state - first_]);
  }
  bool operator()(State state) const { return contains(state); }
  /// The first state, and how many follow it up to and with the last.
  [[nodiscard]] std::pair<State, State> hull() const { return {first_, span_}; }
  /// In order.
  [[nodiscard]] const std::vector<State>& states() const { return states_; }

 private:
  std::vector<State> states_;
  State first_ = 0;
  State span_ = 0;
  /// Empty if the states have no gap.
  std::vector<bool> holds_;
};

struct Ends {
  StateSet starts;
  StateSet goals;
};

}  // namespace gridproof
