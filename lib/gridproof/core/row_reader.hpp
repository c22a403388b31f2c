#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/cell.hpp"
#include "gridproof/core/cell_row.hpp"
#include "gridproof/core/tally.hpp"
#include "gridproof/core/text_reader.hpp"

namespace gridproof {

inline constexpr std::string_view swapped_sizes_hint =
    " (the rows would fit with the two sizes swapped)";

/// Reads the rows of one board, whether plain, spaced out, CSV or a list, and explains those that
/// do not fit.
class RowReader {
 public:
  /// Appends the cells to `symbols`, and counts them in `tallies`.
  RowReader(TextReader& reader, const Alphabet& alphabet, std::string& symbols,
            std::span<Tally> tallies = {})
      : reader_(reader), alphabet_(alphabet), symbols_(symbols), tallies_(tallies) {}

  /// `size` counts the rows of all floors, and is returned.
  Size read(Size size, int floors = 1);
  /// Reads up to a blank line or the end. The first row sets the width, or the longest where spaces
  /// are cells.
  Size read_unsized();
  /// Fails if one more row follows the `size` that was read.
  void reject_extra_row(Size size);

 private:
  [[nodiscard]] bool spaces_are_cells() const { return alphabet_.read(' ') != 0; }
  [[nodiscard]] bool is_list(std::string_view line) const;
  Size read_listed(std::optional<Size> size);
  Size read_ragged();
  std::optional<std::string_view> peek_row();
  [[nodiscard]] CellRow split(std::string_view line) const;
  /// 0 for a cell that is none of the alphabet's.
  [[nodiscard]] char symbol_of(std::string_view cell) const;
  [[nodiscard]] std::string expected_cell() const;
  /// The cells of `line`, or nothing if it holds an unknown character.
  std::optional<std::string_view> cells_of(std::string_view line);
  [[nodiscard]] Position position_of(std::string_view line, std::size_t col) const;
  void accept(std::string_view line, std::string_view cells);
  template <class Locate>
  void add_row(std::string_view cells, Locate locate);
  void reject_uneven_spaces(std::string_view line) const;
  [[noreturn]] void fail_at_unknown(std::string_view line) const;
  [[noreturn]] void fail_at_row(Size size, bool may_be_swapped);
  bool fits_when_swapped(Size size);

  TextReader& reader_;
  const Alphabet& alphabet_;
  std::string& symbols_;
  std::span<Tally> tallies_;
  std::string respelled_;
  int rows_read_ = 0;
  std::size_t widest_ = 0;
};

}  // namespace gridproof
