#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "gridproof/core/move.hpp"
#include "gridproof/core/octile.hpp"

namespace gridproof {

/// A consistent A* heuristic for any move set. No move gains more than its reach along the rows,
/// along the columns or along both, which gives the Manhattan and Chebyshev distances, and a
/// knight's distance to within two moves.
class LowerBound {
 public:
  /// No move costs less than `price`, or under octile rules, than that for each unit of its length.
  LowerBound(Extent extent, std::span<const Move> moves, std::span<const Cell> goals, Cost price,
             bool is_octile = false);

  Cost operator()(Cell cell) const {
    const int row = row_on_floor(cell);
    const auto rows = static_cast<std::uint32_t>(std::max({low_.row - row, row - high_.row, 0}));
    const auto cols =
        static_cast<std::uint32_t>(std::max({low_.col - cell.col, cell.col - high_.col, 0}));
    if (is_octile_) return price_ * octile::distance(rows, cols);
    const auto at_least = [](std::uint32_t gap, std::uint32_t reach) {
      return (gap + reach - 1) / reach;
    };
    const std::uint32_t moves = std::max(
        {at_least(rows, row_reach_), at_least(cols, col_reach_), at_least(rows + cols, reach_)});
    return price_ * (moves + ((moves + rows + cols) & parity_));
  }

 private:
  [[nodiscard]] int row_on_floor(Cell cell) const {
    return rows_per_floor_ == 0 ? cell.row : cell.row % rows_per_floor_;
  }

  int rows_per_floor_;  // 0 on a single floor.
  Cell low_;            // The corners of a box around the goals.
  Cell high_;
  Cost price_;
  bool is_octile_;
  std::uint32_t row_reach_ = 1;
  std::uint32_t col_reach_ = 1;
  std::uint32_t reach_ = 1;
  std::uint32_t parity_ = 1;  // 1 if every move changes the colour of its square.
};

}  // namespace gridproof
