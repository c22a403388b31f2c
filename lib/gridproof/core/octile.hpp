#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "gridproof/core/rules.hpp"
#include "gridproof/core/text.hpp"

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

inline std::string text_of(Cost cost) { return formatted("{:.8f}", length(cost)); }

/// Of a mask over `eight_moves()`.
inline constexpr MoveMask diagonal_moves = 0b101'00'101;

/// A diagonal move needs both straight moves beside it.
constexpr MoveMask without_cut_corners(MoveMask moves) {
  const auto lost = [&](MoveMask straight_move, MoveMask beside) {
    return (moves & straight_move) == 0 ? beside : 0;
  };
  return moves & ~(lost(0b000'00'010, 0b000'00'101) | lost(0b000'01'000, 0b001'00'001) |
                   lost(0b000'10'000, 0b100'00'100) | lost(0b010'00'000, 0b101'00'000));
}

/// Published lengths have as few as two decimals or six digits.
inline bool matches(double claimed, double exact) {
  return std::abs(claimed - exact) <= 0.0051 + 1e-5 * exact;
}

}  // namespace gridproof::octile
