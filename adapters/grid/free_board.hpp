#pragma once

#include "grid/outline.hpp"

namespace gridproof::grid {

/// A board that was found in a text, before its cells are given a meaning.
struct FreeBoard {
  CellTable table;
  Outlines outlines;
};

/// Finds the one board in `passage`: plain, spaced out, CSV or a list, under any titles and size
/// line.
FreeBoard find_board(const Passage& passage, const Legend& legend, Spaces spaces);

}  // namespace gridproof::grid
