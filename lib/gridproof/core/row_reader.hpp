#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/board.hpp"
#include "gridproof/core/text_reader.hpp"

namespace gridproof {

/// A start or goal marker, on the board and in the file.
struct Marker {
  char symbol = 0;
  Cell cell;
  Position position;
};

/// Reads the rows of one board, however they are spaced, and explains those that do not fit.
class RowReader {
 public:
  /// Unless it `keeps_all_markers`, it keeps just enough to show that there are too many.
  RowReader(TextReader& reader, const Alphabet& alphabet, bool keeps_all_markers)
      : reader_(reader), alphabet_(alphabet), keeps_all_markers_(keeps_all_markers) {}

  Board read(Size size, int floors);
  /// Reads up to a blank line or the end; the first row sets the width.
  Board read_unsized();
  /// The markers seen so far. The board has open cells in their place.
  [[nodiscard]] const std::vector<Marker>& markers() const { return markers_; }

 private:
  [[nodiscard]] bool spaces_are_cells() const { return alphabet_->open == ' '; }
  std::optional<std::string_view> peek_row();
  /// The cells of `line`, or nothing if it holds an unknown character.
  std::optional<std::string_view> cells_of(std::string_view line);
  [[nodiscard]] std::int64_t column_of(std::string_view line, std::size_t cell) const;
  void accept(std::string_view line, std::string_view cells);
  void reject_extra_row(Size size);
  [[noreturn]] void fail_at_unknown(std::string_view line);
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
