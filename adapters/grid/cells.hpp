#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "grid/legend.hpp"
#include "gridproof/core/passage.hpp"

namespace gridproof::grid {

/// The lines of a board, with what is known of them from elsewhere.
struct BoardLines {
  const Passage& passage;
  std::span<const std::string_view> lines;
  const Legend& legend;
  Spaces spaces = Spaces::unknown;
  /// From the size line.
  std::optional<Size> size = {};
};

/// Parts the lines into cells, a row for a line: at commas, semicolons or tabs; at blanks, where
/// those stand between every two cells; or else into characters.
CellTable split_into_cells(const BoardLines& board);

}  // namespace gridproof::grid
