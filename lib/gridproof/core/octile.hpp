#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "gridproof/core/cell.hpp"

/// Lengths a + b√2 as whole numbers, so that sums are exact and ties are true ties.
namespace gridproof::octile {

// diagonal² = 2·straight² + 1, so no fraction with a smaller denominator is as near to √2. Two
// routes therefore compare as their true lengths do, unless one has 470,832 more diagonals.
inline constexpr Weight straight = 470'832;
inline constexpr Weight diagonal = 665'857;

/// The cost of crossing open ground.
inline Cost distance(Cost rows, Cost cols) {
  return straight * std::max(rows, cols) + (diagonal - straight) * std::min(rows, cols);
}

inline Cost distance(Cell from, Cell to) {
  return distance(std::abs(from.row - to.row), std::abs(from.col - to.col));
}

/// The true length. As diagonal² ≡ 1 (mod straight), the cost tells how many diagonals it holds.
inline double length(Cost cost) {
  const Cost diagonals = cost % straight * diagonal % straight;
  const Cost straights = (cost - diagonals * diagonal) / straight;
  return static_cast<double>(straights) + static_cast<double>(diagonals) * std::numbers::sqrt2;
}

/// Published lengths have as few as two decimals or six digits.
inline bool matches(double claimed, double exact) {
  return std::abs(claimed - exact) <= 0.0051 + 1e-5 * exact;
}

}  // namespace gridproof::octile
