#include "grid/cells.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"

namespace gridproof::grid {
namespace {

using Lines = std::span<const std::string_view>;

template <class Predicate>
bool all_filled(Lines lines, Predicate holds) {
  return std::ranges::all_of(
      lines, [&](std::string_view line) { return !is_filled(line) || holds(line); });
}

std::size_t indent_of(std::string_view line) { return line.size() - trim_left(line).size(); }

std::size_t common_indent(Lines lines) {
  std::size_t least = std::string_view::npos;
  for (const std::string_view line : lines) {
    if (is_filled(line)) least = std::min(least, indent_of(line));
  }
  return least;
}

/// Tabs part fields, and are no mere spacing, if every row has as many and some follow the indent.
bool is_tabbed(Lines lines, std::size_t indent) {
  const auto tabs = std::ranges::count(*std::ranges::find_if(lines, is_filled), '\t');
  return tabs > 0 &&
         all_filled(
             lines,
             [&](std::string_view line) { return std::ranges::count(line, '\t') == tabs; }) &&
         !all_filled(lines, [&](std::string_view line) {
           return line.find('\t', indent) == std::string_view::npos;
         });
}

/// Whether each run between blanks is one character or one value.
bool is_spaced_out(std::string_view line) {
  for (line = trim_left(line); !line.empty();) {
    const std::string_view word(line.begin(), std::ranges::find_if(line, is_blank));
    std::string_view rest = word;
    take_character(rest);
    if (!rest.empty() && !is_value(word)) return false;
    line = trim_left(line.substr(word.size()));
  }
  return true;
}

class Splitter {
 public:
  explicit Splitter(const BoardLines& board)
      : board_(board),
        lines_(board.lines),
        indent_(common_indent(lines_)),
        is_tabbed_(is_tabbed(lines_, indent_)) {}

  [[nodiscard]] CellTable split() const {
    if (!is_csv()) return split_plain();
    CellTable table = each_line(true, [&](std::string_view line) {
      return split_fields(line, is_tabbed_ ? '\t' : separator_in(line).value_or(','));
    });
    // Each row may have gone into one field, as text.
    std::vector<std::string_view> texts;
    for (const CellRow& row : table.rows) {
      const auto text = lone_field(row);
      if (!text) return table;
      texts.push_back(*text);
    }
    if (std::ranges::all_of(
            texts, [](std::string_view text) { return CellRow(trim(text)).size() <= 1; })) {
      return table;
    }
    return Splitter({board_.passage, texts, board_.legend, board_.spaces, board_.size})
        .split_plain();
  }

 private:
  template <class Split>
  CellTable each_line(bool is_separated, Split split) const {
    CellTable table{.is_separated = is_separated};
    std::uint64_t views = 0;
    for (const std::string_view line : lines_) {
      if (is_separated || !is_plain_ascii(line)) views += line.size();
      board_.passage.reader().memory.require(views * sizeof(std::string_view), "the board");
      table.rows.push_back(split(line));
    }
    return table;
  }

  [[nodiscard]] bool is_csv() const {
    const auto is_punctuation = [&](char c) { return !board_.legend.names({&c, 1}); };
    return is_tabbed_ || all_filled(lines_, [&](std::string_view line) {
             const auto separator = separator_in(line);
             const std::string_view text = trim(line);
             return (separator && is_punctuation(*separator)) ||
                    (text.size() > 2 && is_quote(text[0]) && text.ends_with(text[0]) &&
                     is_punctuation(text[0]));
           });
  }

  [[nodiscard]] CellTable split_plain() const {
    if (board_.spaces == Spaces::cells || fits_as_it_is()) return characters();
    const bool has_gaps = !all_filled(lines_, [](std::string_view line) {
      return trim(line).find(' ') == std::string_view::npos &&
             trim(line).find('\t') == std::string_view::npos;
    });
    if (has_gaps && all_filled(lines_, is_spaced_out)) {
      if (has_visible_ground() || has_unnamed_ground() || !has_wide_gap()) {
        return each_line(true, split_words);
      }
      if (leaves_odd_columns_blank()) return every_other_character();
    }
    if (board_.spaces == Spaces::gaps) return without_blanks();
    if (has_gaps || !has_visible_ground()) return characters();
    return each_line(false, [](std::string_view line) { return CellRow(trim(line)); });
  }

  [[nodiscard]] bool fits_as_it_is() const {
    return board_.size && board_.spaces == Spaces::unknown &&
           all_filled(lines_, [&](std::string_view line) {
             return std::ssize(CellRow(trim_right(line))) <= board_.size->cols;
           });
  }

  template <class Predicate>
  [[nodiscard]] bool any_character(Predicate holds) const {
    return std::ranges::any_of(lines_, [&](std::string_view line) {
      while (!line.empty()) {
        if (holds(take_character(line))) return true;
      }
      return false;
    });
  }

  [[nodiscard]] bool has_visible_ground() const {
    return any_character(
        [&](std::string_view cell) { return board_.legend.is_visible_ground(cell); });
  }

  /// Under `--walls`, a symbol with no other meaning is ground too.
  [[nodiscard]] bool has_unnamed_ground() const {
    const Legend& legend = board_.legend;
    return legend.walls && any_character([&](std::string_view cell) {
             return !is_blank(cell[0]) && !legend.names(cell) && !legend.may_be_start(cell) &&
                    !legend.may_be_goal(cell) && !(legend.letters_are_keys && is_letter(cell[0]));
           });
  }

  /// Without other ground, more than one space could be ground itself.
  [[nodiscard]] bool has_wide_gap() const {
    return !all_filled(lines_, [&](std::string_view line) {
      line = trim_right(line).substr(indent_);
      return !line.starts_with(' ') && line.find("  ") == std::string_view::npos;
    });
  }

  /// So does a board of walls and spaces that was printed with a space between the cells.
  [[nodiscard]] bool leaves_odd_columns_blank() const {
    bool has_dashed_wall = false;
    const bool are_blank = all_filled(lines_, [&](std::string_view line) {
      const CellRow row(line.substr(indent_));
      for (std::size_t col = 1; col < row.size(); col += 2) {
        if (!is_empty_cell(row[col])) return false;
        has_dashed_wall =
            has_dashed_wall || (!is_empty_cell(row[col - 1]) && !is_empty_cell(row[col + 1]) &&
                                !is_empty_cell(row[col + 3]));
      }
      return true;
    });
    if (are_blank && has_dashed_wall && board_.spaces == Spaces::unknown) {
      board_.passage.fail(
          lines_.front(), "spaces that are either cells or gaps between them",
          "every other column blank; say which with --spaces cells or --spaces gaps");
    }
    return are_blank && board_.spaces == Spaces::gaps;
  }

  template <class Keeps>
  CellTable some_characters(Keeps keeps) const {
    CellTable table = each_line(true, [&](std::string_view line) {
      const CellRow all(trim_right(line.substr(std::min(indent_, line.size()))));
      std::vector<std::string_view> cells;
      for (std::size_t col = 0; col < all.size(); ++col) {
        if (keeps(col, all[col])) cells.push_back(all[col]);
      }
      return CellRow(line, std::move(cells));
    });
    table.is_separated = false;
    return table;
  }

  [[nodiscard]] CellTable every_other_character() const {
    return some_characters([](std::size_t col, std::string_view /*cell*/) { return col % 2 == 0; });
  }

  [[nodiscard]] CellTable without_blanks() const {
    return some_characters(
        [](std::size_t /*col*/, std::string_view cell) { return !is_blank(cell[0]); });
  }

  /// A tab is no cell, so those that indent every row or end one are dropped.
  [[nodiscard]] CellTable characters() const {
    const std::size_t tabs =
        std::ranges::find_if(lines_, is_filled)->substr(0, indent_).rfind('\t') + 1;
    return each_line(false, [&](std::string_view line) {
      line.remove_prefix(std::min(tabs, line.size()));
      return CellRow(line.substr(0, line.find('\t', trim_right(line).size())));
    });
  }

  const BoardLines& board_;
  Lines lines_;
  std::size_t indent_;
  bool is_tabbed_;
};

}  // namespace

CellTable split_into_cells(const BoardLines& board) { return Splitter(board).split(); }

}  // namespace gridproof::grid
