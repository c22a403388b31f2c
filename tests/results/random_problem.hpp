#pragma once

#include <string>

#include "gridproof/generate/random.hpp"

namespace support {

/// A description with an input of several cases, each with several queries of two points, `a` and
/// `b`. The search `walk(p)` has the rules of the main one, and starts at `p`.
struct RandomProblem {
  std::string description;
  /// The same, with each plain `slide` spelled out as a line of steps.
  std::string twin;
  std::string input;
};

RandomProblem random_problem(gridproof::Random& random);

}  // namespace support
