#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/board.hpp"
#include "gridproof/core/cell_row.hpp"
#include "gridproof/core/text_reader.hpp"

namespace gridproof {

inline constexpr std::string_view swapped_sizes_hint =
    " (the rows would fit with the two sizes swapped)";

/// A start or goal marker, on the board and in the file.
struct Marker {
  char symbol = 0;
  Cell cell;
  Position position;
};

/// Reads the rows of one board, whether plain, spaced out, CSV or a list, and explains those that
/// do not fit.
class RowReader {
 public:
  /// Unless it `keeps_all_markers`, it keeps just enough to show that there are too many.
  RowReader(TextReader& reader, const Alphabet& alphabet, bool keeps_all_markers)
      : reader_(reader), alphabet_(alphabet), keeps_all_markers_(keeps_all_markers) {}

  Board read(Size size, int floors);
  /// Reads up to a blank line or the end; the first row sets the width.
  Board read_unsized();
  /// Fails if one more row follows the `size` that was read.
  void reject_extra_row(Size size);
  /// The markers seen so far. The board has open cells in their place.
  [[nodiscard]] const std::vector<Marker>& markers() const { return markers_; }

 private:
  [[nodiscard]] bool spaces_are_cells() const { return alphabet_->open == ' '; }
  [[nodiscard]] bool is_list(std::string_view line) const;
  Board read_listed(std::optional<Size> size);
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
  bool keeps_all_markers_;
  std::string symbols_;
  std::string respelled_;
  std::vector<Marker> markers_;
  int starts_seen_ = 0;
  int goals_seen_ = 0;
  int rows_read_ = 0;
  std::size_t widest_ = 0;
};

}  // namespace gridproof
