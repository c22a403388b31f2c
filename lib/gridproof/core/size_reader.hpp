#pragma once

#include <cstdint>

#include "gridproof/core/cell.hpp"
#include "gridproof/core/text_reader.hpp"

/// The size of a board, and places on it.
namespace gridproof {

enum class AxisOrder { row_first, column_first };

/// Reads two sides, and refuses a board beyond the product's limits.
Size read_size(TextReader& reader, AxisOrder order = AxisOrder::row_first);
/// Refuses, at `where`, a board beyond the product's limits.
void require_readable(const TextReader& reader, Position where, std::int64_t rows,
                      std::int64_t cols);
/// Reads the coordinates of a cell on a board of `size`, counted from `first`.
Cell read_cell(TextReader& reader, Size size, AxisOrder order, int first);

}  // namespace gridproof
