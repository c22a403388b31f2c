#include "grid/labels.hpp"

#include <algorithm>

#include "gridproof/core/board.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::grid {
namespace {

using Cells = std::vector<std::string_view>;

/// Such as `0 1 2` or `A B C`.
bool counts_up(const Cells& cells) {
  if (cells.empty()) return false;
  const bool is_lettered = cells[0] == "a" || cells[0] == "A";
  const std::int64_t first = is_lettered ? cells[0][0] : whole_number(cells[0]).value_or(-1);
  if (!is_lettered && first != 0 && first != 1) return false;
  std::int64_t next = first;
  return std::ranges::all_of(cells, [&](std::string_view cell) {
    const std::int64_t expected = next++;
    if (is_lettered) return cell.size() == 1 && cell[0] == expected;
    return whole_number(cell) == expected || (cell.size() == 1 && cell[0] == '0' + expected % 10);
  });
}

bool is_punctuation(std::string_view cell) {
  constexpr std::string_view ascii = "|+:&/\\,;[](){}\"'";
  constexpr std::string_view wide = "，、；：│┃║┌┐└┘├┤┬┴┼╔╗╚╝";
  return !cell.empty() && (is_ascii(cell[0]) ? ascii : wide).find(cell) != std::string_view::npos;
}

class LabelCheck {
 public:
  LabelCheck(const CellTable& table, const Outline& outline, const BoardLines& board)
      : table_(table),
        outline_(outline),
        board_(board),
        legend_(board.legend),
        size_(outline.size) {}

  void run() const {
    if (size_.rows < 2) return;
    const Cells top = row(0);
    const Cells bottom = row(size_.rows - 1);
    if (is_csv_header(top)) fail(top, "a row of cells", "the labels of the columns");
    if (!legend_.walls && !legend_.letters_are_keys) return;
    if (is_caption(bottom)) fail(bottom, "a row of cells", "words");
    if (!legend_.walls) return;

    const Cells left = column(0);
    if (are_labels(top, {1, 0})) fail(top, "a row of cells", "the labels of the columns");
    if (are_labels(left, {0, 1})) fail(left, "a column of cells", "the labels of the rows");
    if (gives_size(top)) {
      fail(top, "a size line of two numbers, or a row", "a size line with more numbers");
    }
    const auto is_structure = [&](std::string_view cell) {
      return is_punctuation(cell) && !legend_.names(cell);
    };
    for (int col = 0; col < size_.cols; ++col) {
      if (is_structure(top[static_cast<std::size_t>(col)]) &&
          std::ranges::all_of(column(col), is_structure)) {
        fail(column(col), "a column of cells", "a separator or a frame");
      }
    }
    for (const Cells& edge : {top, bottom, left, column(size_.cols - 1)}) {
      if (is_decoration(edge)) fail(edge, "cells", "a title or a frame");
    }
  }

 private:
  [[nodiscard]] bool are_labels(const Cells& cells, Cell rest) const {
    const bool has_meaning =
        cells[0] == "a" || cells[0] == "A" ? legend_.letters_are_keys : legend_.digits_are_prices;
    return cells.size() >= 3 && counts_up(cells) && !has_meaning && is_stranger(cells.back(), rest);
  }

  /// pandas numbers the columns from 0. Prices that count up go on doing so in the next row.
  [[nodiscard]] bool is_csv_header(const Cells& top) const {
    const std::string_view text = table_.rows[outline_.top].text();
    return legend_.digits_are_prices && top.size() >= 4 && top[0] == "0" && counts_up(top) &&
           separator_in(text) && text.starts_with('0') &&
           whole_number(outline_.cell(table_, {1, 0})) != size_.cols;
  }

  /// An edge of signs that no option names, on a board that has ground of its own.
  [[nodiscard]] bool is_decoration(const Cells& edge) const {
    const auto is_sign = [&](std::string_view cell) {
      return !is_empty_cell(cell) && !is_letter(cell[0]) && !legend_.is_visible_ground(cell) &&
             !legend_.names(cell);
    };
    if (!std::ranges::all_of(edge, is_sign)) return false;
    bool has_ground = false;
    bool is_used_inside = false;
    for_each_cell(size_, [&](Cell at) {
      const std::string_view cell = outline_.cell(table_, at);
      const bool is_inside =
          at.row > 0 && at.col > 0 && at.row < size_.rows - 1 && at.col < size_.cols - 1;
      has_ground = has_ground || (legend_.is_visible_ground(cell) && !legend_.names(cell));
      is_used_inside = is_used_inside || (is_inside && cell == edge.front());
    });
    return has_ground && !is_used_inside;
  }

  [[nodiscard]] Cells row(int index) const {
    Cells cells;
    for (int col = 0; col < size_.cols; ++col) cells.push_back(outline_.cell(table_, {index, col}));
    return cells;
  }

  [[nodiscard]] Cells column(int index) const {
    Cells cells;
    for (int row = 0; row < size_.rows; ++row) cells.push_back(outline_.cell(table_, {row, index}));
    return cells;
  }

  /// Whether no option names `cell`, and no cell from `first` up to the row `end` equals it.
  [[nodiscard]] bool is_stranger(std::string_view cell, Cell first, int rows_left_out = 0) const {
    bool is_known = legend_.names(cell);
    for_each_cell({size_.rows - first.row - rows_left_out, size_.cols - first.col}, [&](Cell at) {
      is_known =
          is_known || outline_.cell(table_, {first.row + at.row, first.col + at.col}) == cell;
    });
    return !is_known;
  }

  /// Such as `N M K`, as wide as the rows below it.
  [[nodiscard]] bool gives_size(const Cells& top) const {
    if (!table_.is_separated || legend_.digits_are_prices || top.size() < 3) return false;
    const auto first = whole_number(top[0]);
    const auto second = whole_number(top[1]);
    const bool fits = (first == size_.rows - 1 && second == size_.cols) ||
                      (first == size_.cols && second == size_.rows - 1);
    return fits && (is_stranger(top[0], {1, 0}) || is_stranger(top[1], {1, 0}));
  }

  /// A word of three letters that the board uses nowhere else, and that mean nothing.
  [[nodiscard]] bool is_caption(const Cells& bottom) const {
    const auto is_of_board = [&](std::string_view cell) {
      return cell == "." || (!is_empty_cell(cell) && legend_.names(cell)) ||
             (cell.size() == 1 && is_upper(cell[0]) &&
              (legend_.may_be_start(cell) || legend_.may_be_goal(cell)) &&
              is_stranger(cell, {}, 1));
    };
    if (std::ranges::any_of(bottom, is_of_board)) return false;
    std::string word;
    CellSet known;
    for (const std::string_view cell : bottom) {
      if (cell.size() != 1 || !is_letter(cell[0]) || known.contains(cell)) {
        word.clear();
      } else if (word.find(cell[0]) == std::string::npos) {
        const char partner = other_case(cell[0]);
        const bool is_new = is_stranger(cell, {}, 1) &&
                            (!legend_.letters_are_keys || is_stranger({&partner, 1}, {}));
        is_new ? void(word += cell) : (known.add(cell), word.clear());
      }
      if (word.size() == 3) return true;
    }
    return false;
  }

  [[noreturn]] void fail(const Cells& cells, std::string_view expected,
                         std::string_view found) const {
    board_.passage.fail(
        cells.front(), expected,
        formatted("what looks like {}; remove that, or put the line 'ROWS COLS' above the rows",
                  found));
  }

  const CellTable& table_;
  const Outline& outline_;
  const BoardLines& board_;
  const Legend& legend_;
  Size size_;
};

}  // namespace

void drop_axis_labels(CellTable& table, const BoardLines& board) {
  std::vector<CellRow>& rows = table.rows;
  while (!rows.empty() && rows.back().text().empty()) rows.pop_back();
  if (!table.is_separated || rows.size() < 2 || rows[1].size() < 2) return;
  // Between blanks, the empty corner leaves no field.
  const bool has_corner = rows[0].size() == rows[1].size() && rows[0][0].empty();
  if (!has_corner && (rows[0].size() + 1 != rows[1].size() || !rows[0].text().starts_with(' '))) {
    return;
  }
  const auto from = [](const CellRow& row, std::size_t first) {
    Cells cells;
    for (std::size_t col = first; col < row.size(); ++col) cells.push_back(row[col]);
    return cells;
  };
  Cells left;
  for (const CellRow& row : std::span(rows).subspan(1)) left.push_back(row[0]);
  if (!counts_up(from(rows[0], has_corner ? 1 : 0)) || !counts_up(left)) return;
  board.passage.reader().note(board.passage.position(rows[0].text()),
                              "skipped the labels of the rows and columns");
  rows.erase(rows.begin());
  for (CellRow& row : rows) row = {row.text(), from(row, 1)};
}

void refuse_labels(const CellTable& table, const Outline& outline, const BoardLines& board) {
  LabelCheck(table, outline, board).run();
}

}  // namespace gridproof::grid
