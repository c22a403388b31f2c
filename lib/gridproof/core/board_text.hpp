#pragma once

#include <optional>
#include <string>

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/case.hpp"
#include "gridproof/core/text_reader.hpp"

/// The pieces that judges' formats are made of.
namespace gridproof {

enum class AxisOrder { row_first, column_first };

/// Reads two sides, and refuses a board beyond the product's limits.
Size read_size(TextReader& reader, AxisOrder order = AxisOrder::row_first);
/// The same for the one side of a square.
Size read_square_size(TextReader& reader);
/// Refuses, at `where`, a board beyond the product's limits.
void require_readable(const TextReader& reader, Position where, std::int64_t rows,
                      std::int64_t cols);
/// Reads the coordinates of a cell on a board of `size`, counted from `first`.
Cell read_cell(TextReader& reader, Size size, AxisOrder order, int first);
/// Reads `count` zeros if they come next, and says whether they did.
bool skip_zeros(TextReader& reader, int count);

struct BoardLayout {
  /// Absent: the rows run to a blank line or the end.
  std::optional<Size> size = {};
  int floors = 1;
  bool many_starts = false;

  /// A board with neither marker runs from corner to corner.
  bool markers_optional = false;
};

/// Reads the rows of a board and gives it one query: between the alphabet's markers, which leave
/// open cells behind, or else from corner to corner.
Case read_board(TextReader& reader, const Alphabet& alphabet, const BoardLayout& layout);
/// Reads a size line and its rows.
Case read_sized_board(TextReader& reader, const Alphabet& alphabet);
Query corner_to_corner(const Board& board);

/// Writes the rows, with the alphabet's markers on the ends, and a blank line between floors.
void write_rows(std::string& text, const Alphabet& alphabet, const Case& item);
/// Writes the coordinates of the start and the goal, counted from `first`.
void write_ends(std::string& text, const Query& query, AxisOrder order, int first);
/// Writes a size line and its rows.
void write_sized_board(std::string& text, const Alphabet& alphabet, const Case& item);

}  // namespace gridproof
