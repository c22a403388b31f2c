#include "gridproof/rules/lower_bound.hpp"

#include <cstdlib>

namespace gridproof {

LowerBound::LowerBound(Extent extent, std::span<const Move> moves, std::span<const Cell> goals,
                       Cost price, bool is_octile)
    : rows_per_floor_(extent.floors > 1 ? extent.rows_per_floor() : 0),
      low_{extent.size.rows, extent.size.cols},
      high_{-1, -1},
      price_(price),
      is_octile_(is_octile) {
  for (const Cell goal : goals) {
    low_ = {std::min(low_.row, row_on_floor(goal)), std::min(low_.col, goal.col)};
    high_ = {std::max(high_.row, row_on_floor(goal)), std::max(high_.col, goal.col)};
  }
  if (low_ != high_) parity_ = 0;
  for (const Move move : moves) {
    const auto rows = static_cast<std::uint32_t>(std::abs(move.rows));
    const auto cols = static_cast<std::uint32_t>(std::abs(move.cols));
    row_reach_ = std::max(row_reach_, rows);
    col_reach_ = std::max(col_reach_, cols);
    reach_ = std::max(reach_, rows + cols);
    parity_ &= rows + cols;
  }
}

}  // namespace gridproof
