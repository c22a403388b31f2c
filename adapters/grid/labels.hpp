#pragma once

#include "grid/outline.hpp"

namespace gridproof::grid {

/// Drops the numbers of the rows and columns from a table with an empty corner, as pandas writes
/// it.
void drop_axis_labels(CellTable& table, const BoardLines& board);

/// Options can give a meaning to any symbol. This refuses a row or a column that is more likely to
/// be labels, a caption, a separator or a frame, and would open a way round the walls.
void refuse_labels(const CellTable& table, const Outline& outline, const BoardLines& board);

}  // namespace gridproof::grid
