#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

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
};

/// An outcome whose distance is a cost, with the name of the algorithm that found it.
struct NamedOutcome : Outcome {
  std::string_view algorithm;
};

/// Turns the edge count of a breadth-first search into a cost.
inline Outcome priced(Outcome outcome, Weight price) {
  if (outcome.distance) *outcome.distance *= price;
  return outcome;
}

/// The observer of a search that nobody watches. A source is reached from itself.
struct Unobserved {
  void reached(State /*state*/, State /*parent*/, Cost /*distance*/, Side /*side*/) {}
  void explored(State /*state*/, Cost /*distance*/, Side /*side*/) {}
};

}  // namespace gridproof
