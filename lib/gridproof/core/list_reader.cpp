#include "gridproof/core/list_reader.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// The text after a start such as `int maze[3][3] =`.
std::string_view without_declaration(std::string_view text) {
  const std::size_t end = text.find_first_of("=,\"'\n");
  return end != std::string_view::npos && text[end] == '=' ? text.substr(end + 1) : text;
}

/// Such as `new`, `vec!` or `List.of`.
bool is_keyword(std::string_view word) {
  return word.size() >= 3 && is_letter(word[0]) && is_letter(word[1]);
}

bool is_quoted(std::string_view item) { return item.size() >= 2 && is_quote(item.front()); }

std::string_view content(std::string_view item) {
  return is_quoted(item) ? item.substr(1, item.size() - 2) : item;
}

/// Whether an item of a list can only be a row of characters, and no cell.
bool is_row_text(std::string_view item) {
  if (is_quoted(item)) return true;
  const bool has_leading_zero = item.size() > 1 && item[0] == '0' && is_digit(item[1]);
  return has_leading_zero || (count_code_points(item) > 1 && !parse_number<double>(item) &&
                              !std::ranges::all_of(item, is_letter));
}

/// The rows are the innermost lists. They must all be items of one list, or of none.
class ListReader {
 public:
  ListReader(const Passage& passage, std::string_view text)
      : passage_(passage), rest_(without_declaration(text)), open_{rest_} {}

  CellTable read() && {
    for (skip_space(); !rest_.empty(); skip_space()) {
      const char next = rest_.front();
      if (is_opening_bracket(next)) {
        open_list();
      } else if (is_closing_bracket(next)) {
        close_list();
      } else if (next == ',' || next == ';') {
        separate();
      } else {
        add_item();
      }
    }
    if (open_.size() > 1) {
      passage_.fail(open_.back(), "this bracket to be closed", "the end of the file");
    }
    drop_outer_items();
    if (rows_.empty()) passage_.fail(open_.front(), "a board", "an empty list");
    return table();
  }

 private:
  struct Row {
    std::string_view text;
    std::vector<std::string_view> items;
  };

  /// A `#` is a wall among bare cells, and elsewhere starts a comment.
  void skip_space() {
    for (;;) {
      rest_ = trim_left(rest_);
      if (rest_.starts_with('\n')) {
        if (holds_flat_row()) end_row();
        rest_.remove_prefix(1);
        continue;
      }
      if (const auto end = rest_.starts_with("/*") ? rest_.find("*/", 2) : std::string_view::npos;
          end != std::string_view::npos) {
        rest_.remove_prefix(end + 2);
        continue;
      }
      const bool expects_cell =
          open_.size() > 1 && !is_after_list_ && (items_.empty() || !is_quoted(items_.back()));
      const bool is_comment =
          rest_.starts_with("//") ||
          (rest_.starts_with('#') && (!expects_cell || is_keyword(trim_left(rest_.substr(1)))));
      if (!is_comment) return;
      rest_.remove_prefix(rest_.find('\n'));
    }
  }

  /// In a list with no other around it, a line end or a semicolon may part the rows.
  [[nodiscard]] bool holds_flat_row() const {
    const auto is_cell = [](std::string_view item) {
      return is_quoted(item) ? count_code_points(item) == 3 : !is_row_text(item);
    };
    return open_.size() == 2 && !is_after_list_ && !semicolons_part_cells_ && items_.size() > 1 &&
           std::ranges::all_of(items_, is_cell);
  }

  void open_list() {
    drop_outer_items();
    open_.push_back(rest_);
    rest_.remove_prefix(1);
    is_after_list_ = has_item_ = semicolons_part_cells_ = false;
  }

  void close_list() {
    if (open_.size() == 1) {
      passage_.fail(rest_, "the end of the board", excerpt(rest_.substr(0, 1)));
    }
    is_after_list_ ? drop_outer_items() : end_row();
    open_.pop_back();
    rest_.remove_prefix(1);
    is_after_list_ = true;
  }

  /// Java prints a space cell as nothing between two commas.
  void separate() {
    if (open_.size() > 1 && !is_after_list_) {
      if (rest_.front() == ';') {
        holds_flat_row() ? end_row() : void(semicolons_part_cells_ = true);
      } else if (!has_item_) {
        items_.push_back(rest_.substr(0, 0));
      }
    }
    has_item_ = false;
    rest_.remove_prefix(1);
  }

  void add_item() {
    std::size_t length = rest_.find_first_of(" \t\n,;[]{}()");
    if (is_quote(rest_.front())) {
      length = rest_.find_first_of(std::string{rest_.front(), '\n'}, 1);
      if (rest_[length++] == '\n') {
        passage_.fail(rest_, "this quote to be closed", "the end of the line");
      }
    }
    items_.push_back(rest_.substr(0, length));
    rest_.remove_prefix(length);
    has_item_ = true;
    if (items_.size() % 4096 == 0) require_memory();
  }

  /// What stands beside lists is no cell. Before the board it may be any declaration.
  void drop_outer_items() {
    for (const std::string_view item : std::exchange(items_, {})) {
      const bool is_declaration = rows_.empty() && !parse_number<double>(item);
      if (is_declaration || (is_keyword(item) && open_.size() > 1)) continue;
      passage_.fail(item, "a row or the end of the board", excerpt(item));
    }
  }

  void end_row() {
    if (items_.empty()) return;
    const std::string_view text(open_.back().data(), rest_.data());
    const char* const parent = open_.size() > 2 ? open_.end()[-2].data() : nullptr;
    if (!rows_.empty() && parent != parent_) {
      passage_.fail(text, "one board", "two boards, or another list");
    }
    if (!rows_.empty() && open_.size() == 2) require_own_line(text);
    parent_ = parent;
    cell_count_ += items_.size();
    require_memory();
    rows_.push_back({text, std::exchange(items_, {})});
  }

  /// With no list around them, `[S][.][G]` is a row and not three, and an empty line parts boards.
  void require_own_line(std::string_view text) const {
    const std::string_view last = rows_.back().text;
    if (last.data() == text.data()) return;
    const std::string_view gap(last.data() + last.size(), text.data());
    const auto line_ends = std::ranges::count(gap, '\n');
    if (line_ends == 0 && items_.size() == 1) {
      passage_.fail(text, "a list for each row", "one for each cell");
    }
    if (line_ends > 1) {
      passage_.fail(text, "one board", "two boards, with an empty line between them");
    }
  }

  void require_memory() const {
    passage_.reader().memory.require((cell_count_ + items_.size()) * 2 * sizeof(std::string_view),
                                     "the board");
  }

  CellTable table() {
    const auto is_one_text = [](const Row& row) {
      return row.items.size() == 1 && is_row_text(row.items.front());
    };
    const bool is_list_of_texts = rows_.size() == 1 && parent_ == nullptr
                                      ? std::ranges::any_of(rows_.front().items, is_row_text)
                                      : std::ranges::all_of(rows_, is_one_text);
    CellTable table{.is_separated = !is_list_of_texts};
    for (Row& row : rows_) {
      for (std::string_view& item : row.items) {
        item = content(item);
        if (is_list_of_texts) table.rows.emplace_back(item);
      }
      if (!is_list_of_texts) table.rows.emplace_back(row.text, std::move(row.items));
    }
    return table;
  }

  const Passage& passage_;
  std::string_view rest_;
  /// The text from each bracket that is still open, after that of the whole.
  std::vector<std::string_view> open_;
  std::vector<std::string_view> items_;
  std::vector<Row> rows_;
  const char* parent_ = nullptr;  // Where the list of the rows starts, if there is one.
  std::size_t cell_count_ = 0;
  bool is_after_list_ = false;
  bool semicolons_part_cells_ = false;
  bool has_item_ = false;  // Since the last comma.
};

}  // namespace

bool starts_list(std::string_view line) {
  const std::string_view text = trim_left(without_declaration(line));
  const auto* const bracket = std::ranges::find_if(text, is_opening_bracket);
  if (bracket == text.end()) return false;
  if (bracket == text.begin()) return true;
  // `np.array([` and `vec![[`, but not a title such as `Maze (easy)`.
  const std::string_view inside = trim_left({bracket + 1, text.end()});
  return is_keyword(text) && (inside.empty() || is_quote(inside[0]) || inside.starts_with("vec!") ||
                              is_opening_bracket(inside[0]) || is_closing_bracket(inside[0]));
}

CellTable read_list(const Passage& passage, std::string_view text) {
  CellTable table = ListReader(passage, text).read();
  const std::string_view declaration(text.data(), without_declaration(text).data());
  if (table.is_separated && table.rows.size() == 1 &&
      declaration.find("][") != std::string_view::npos &&
      declaration.find("[1][") == std::string_view::npos &&
      declaration.find("[][]") == std::string_view::npos) {
    passage.fail(table.rows.front().text(), "a list or a line for each row",
                 "all the cells in one");
  }
  return table;
}

Passage take_list(TextReader& reader) {
  std::int64_t depth = 0;
  return {reader, [&](std::string_view line) {
            line = trim_left(line);
            if (depth <= 0 && (line.empty() || !is_opening_bracket(line.front()))) return false;
            depth += std::ranges::count_if(line, is_opening_bracket) -
                     std::ranges::count_if(line, is_closing_bracket);
            return true;
          }};
}

std::vector<CellRow> read_even_list(const Passage& passage, std::optional<Size> size) {
  std::vector<CellRow> rows = read_list(passage, passage.text()).rows;
  if (size && std::ssize(rows) != size->rows) {
    passage.fail(passage.text(), counted(size->rows, "row") + " as the size line says",
                 std::to_string(rows.size()));
  }
  const int width = size ? size->cols : static_cast<int>(rows.front().size());
  for (const CellRow& row : rows) {
    if (std::ssize(row) != width || width == 0) {
      passage.fail(row.text(), "a row of " + counted(std::max(width, 1), "cell"),
                   std::to_string(row.size()));
    }
  }
  return rows;
}

}  // namespace gridproof
