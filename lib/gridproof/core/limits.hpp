#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "gridproof/core/cell.hpp"

namespace gridproof {

inline constexpr int unlimited = std::numeric_limits<int>::max();

/// Both bounds included.
struct Range {
  int least = 1;
  int most = 1;

  [[nodiscard]] bool contains(std::int64_t value) const { return value >= least && value <= most; }
};

/// What may stand under an end of the route.
enum class Footing { open, not_wall, wall, anything };

/// Where a format lets the starts, or the goals, be.
struct EndLimits {
  Footing footing = Footing::open;
  Range count = {};
  /// If not empty, the only places. A negative coordinate counts from the far side.
  std::vector<Cell> pinned = {};
};

/// What a judge promises of its inputs. It bounds `gen`, `verify` and `validate`, not `solve`.
struct Limits {
  Range rows;
  Range cols;
  bool square = false;
  Range floors = {};
  Range cases = {};
  Range queries = {};
  EndLimits starts = {};
  EndLimits goals = {};
  /// A start may be a goal.
  bool ends_may_coincide = false;
  /// A route always exists.
  bool reachable = false;
  /// Present where each query has a budget.
  std::optional<Range> budget = {};
  Range walls = {0, unlimited};

  /// What the two ends and the walls need.
  [[nodiscard]] int least_cells() const {
    return std::max(ends_may_coincide ? 1 : 2, 1 + walls.least);
  }
};

inline EndLimits top_left(Footing footing) { return {.footing = footing, .pinned = {{0, 0}}}; }
inline EndLimits bottom_right(Footing footing) {
  return {.footing = footing, .pinned = {{-1, -1}}};
}

}  // namespace gridproof
