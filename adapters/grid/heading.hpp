#pragma once

#include "grid/cells.hpp"

/// What may stand above a board: titles, comments and a size line.
namespace gridproof::grid {

/// Removes the titles from `board.lines`, with a note. Refuses one that could be a row.
void take_titles(BoardLines& board);
/// Removes the size line, if there is one, and sets `board.size`.
void take_size_line(BoardLines& board);

}  // namespace gridproof::grid
