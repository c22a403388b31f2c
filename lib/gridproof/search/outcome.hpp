#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gridproof/core/errors.hpp"
#include "gridproof/rules/terrain.hpp"

namespace gridproof {

/// What one search found.
struct Outcome {
  /// Breadth-first searches count edges; the others add up weights.
  std::optional<Cost> distance = {};
  /// Empty unless it was asked for.
  std::vector<State> path = {};
  /// How many states had their edges looked at.
  std::uint64_t explored = 0;
  std::string_view algorithm = {};
};

/// Turns the edge count of a breadth-first search into a cost.
inline Outcome priced(Outcome outcome, Cost price) {
  if (outcome.distance && __builtin_mul_overflow(*outcome.distance, price, &*outcome.distance)) {
    throw ValueError("the result does not fit in 64 bits");
  }
  return outcome;
}

/// The observer of a search that nobody watches. A source is reached from itself.
struct Unobserved {
  void reached(State /*state*/, State /*parent*/, Cost /*distance*/, Side /*side*/) {}
  void explored(State /*state*/, Cost /*distance*/, Side /*side*/) {}
};

/// Watches a search that need not be fast.
class SearchObserver {
 public:
  virtual ~SearchObserver() = default;
  virtual void reached(State state, State parent, Cost distance, Side side) = 0;
  virtual void explored(State state, Cost distance, Side side) = 0;
};

}  // namespace gridproof
