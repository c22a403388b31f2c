#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace gridproof {

/// A row of a board as it was typed. Each cell is a view of the text: a character, a number or a
/// word, or nothing for an empty field.
class CellRow {
 public:
  /// Each character is a cell.
  explicit CellRow(std::string_view text);
  CellRow(std::string_view text, std::vector<std::string_view> cells)
      : text_(text), cells_(std::move(cells)), is_ascii_text_(false) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t size() const { return is_ascii_text_ ? text_.size() : cells_.size(); }
  /// Past the end of the row, cells are empty.
  std::string_view operator[](std::size_t index) const {
    if (index >= size()) return text_.substr(text_.size());
    return is_ascii_text_ ? std::string_view(&text_[index], 1) : cells_[index];
  }
  /// Shows `visit` the `count` cells from `first` on.
  template <class Visit>
  void for_each(std::size_t first, std::size_t count, Visit&& visit) const {
    if (is_ascii_text_ && first + count <= text_.size()) {
      for (const char& symbol : text_.substr(first, count)) visit(std::string_view(&symbol, 1));
    } else {
      for (std::size_t index = first; index < first + count; ++index) visit((*this)[index]);
    }
  }

 private:
  std::string_view text_;
  std::vector<std::string_view> cells_;
  bool is_ascii_text_;  // Then the bytes are the cells, and `cells_` is not needed.
};

/// The rows of a board.
struct CellTable {
  std::vector<CellRow> rows = {};
  /// Something stands between the cells, so `10` is one cell and not two.
  bool is_separated = false;
};

constexpr bool is_empty_cell(std::string_view cell) {
  return cell.empty() || (cell.size() == 1 && cell[0] == ' ');
}
constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

/// The columns from the first cell that is not empty up to, but not including, `end`.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;
};

Stretch extent_of(const CellRow& row);

/// The semicolon or else the comma, if `line` holds one.
std::optional<char> separator_in(std::string_view line);
/// A row of CSV. A field loses the blanks around it, and then its quotes.
CellRow split_fields(std::string_view line, char separator);
/// The runs of characters between blanks.
CellRow split_words(std::string_view line);
/// If only the first field of `row` is filled, its text with any indent. A spreadsheet saves a line
/// that was pasted into one cell in this way.
std::optional<std::string_view> lone_field(const CellRow& row);

}  // namespace gridproof
