#pragma once

#include <optional>
#include <string>

#include "grid/cells.hpp"

namespace gridproof::grid {

/// The rectangle of a table that is the board. Where it reaches past a row, the cells are spaces.
struct Outline {
  std::size_t top = 0;
  std::size_t left = 0;
  Size size;

  [[nodiscard]] std::string_view cell(const CellTable& table, Cell at) const {
    return table
        .rows[top + static_cast<std::size_t>(at.row)][left + static_cast<std::size_t>(at.col)];
  }

  /// Calls `visit(at, cell)` in reading order.
  template <class Visit>
  void for_each(const CellTable& table, Visit&& visit) const {
    for (int row = 0; row < size.rows; ++row) {
      int col = 0;
      table.rows[top + static_cast<std::size_t>(row)].for_each(
          left, static_cast<std::size_t>(size.cols), [&](std::string_view cell) {
            visit(Cell{row, col++}, cell);
          });
    }
  }

  friend bool operator==(const Outline&, const Outline&) = default;
};

/// Spaces around the visible cells may be cells, or may be left over from pasting.
struct Outlines {
  Outline likely;
  /// With all those spaces as cells, where nothing tells whether they are.
  std::optional<Outline> wider = {};
  /// The first such space, and what to call it.
  std::string_view space = {};
  std::string_view space_kind = {};
};

/// Takes out the blank rows that are no part of the board, and finds its edges. Refuses a table
/// that is no rectangle, does not fit the size line, or holds two boards.
Outlines find_outline(CellTable& table, const BoardLines& board);

}  // namespace gridproof::grid
