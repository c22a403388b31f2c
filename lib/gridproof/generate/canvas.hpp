#pragma once

#include <optional>

#include "gridproof/core/problem.hpp"
#include "gridproof/generate/random.hpp"

namespace gridproof {

/// One floor on which to draw walls. It starts out open.
struct Canvas {
  Random& random;
  Board board;
  char open;
  /// 0 if there is none.
  char wall;
  /// The two ends of a corridor, which the first query joins.
  std::optional<Query> corridor = {};
};

}  // namespace gridproof
