#pragma once

#include <optional>

#include "gridproof/core/board.hpp"
#include "gridproof/generate/random.hpp"

namespace gridproof {

struct Corridor {
  Cell start;
  Cell goal;
};

/// One floor on which to draw walls. It starts out open.
struct Canvas {
  Random& random;
  Board board;
  char open;
  /// 0 if there is none.
  char wall;
  /// The two ends of a corridor, which the first query joins.
  std::optional<Corridor> corridor = {};
};

}  // namespace gridproof
