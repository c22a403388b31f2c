#include "grid/free_board.hpp"

#include <algorithm>

#include "grid/heading.hpp"
#include "grid/labels.hpp"
#include "gridproof/core/list_reader.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::grid {
namespace {

bool names_brackets(const Legend& legend, std::string_view line) {
  return legend.names({std::ranges::find_if(line, is_opening_bracket), 1});
}

/// In a list nothing is stray, so its spaces are cells and its rows are whole.
CellTable read_listed(BoardLines& board, std::string_view first_line) {
  const std::string_view last_line = board.lines.back();
  CellTable table =
      read_list(board.passage, {first_line.data(), last_line.data() + last_line.size() + 1});
  const std::size_t width = table.rows.front().size();
  for (const CellRow& row : table.rows) {
    if (row.size() == width) continue;
    board.passage.fail(row.text(), "a row of " + counted(static_cast<std::int64_t>(width), "cell"),
                       std::to_string(row.size()));
  }
  if (table.is_separated) {
    board.spaces = Spaces::cells;
    return table;
  }
  // Only beside other ground may spaces in quotes be mere gaps, as in "S . #".
  std::vector<std::string_view> texts;
  for (const CellRow& row : table.rows) texts.push_back(row.text());
  const auto has_ground = [](std::string_view text) {
    return text.find_first_of(".0123456789") != std::string_view::npos;
  };
  if (std::ranges::any_of(texts, board.spaces == Spaces::gaps ? is_filled : +has_ground)) {
    CellTable split =
        split_into_cells({board.passage, texts, board.legend, board.spaces, board.size});
    if (split.is_separated || board.spaces == Spaces::gaps) return split;
  }
  board.spaces = Spaces::cells;
  return table;
}

}  // namespace

FreeBoard find_board(const Passage& passage, const Legend& legend, Spaces spaces) {
  std::vector<std::string_view> lines = passage.lines();
  std::erase_if(lines,
                [&](std::string_view line) { return is_wrapping(line) && !legend.names("`"); });
  if (std::ranges::all_of(
          lines, [](std::string_view line) { return std::ranges::all_of(line, is_gap); })) {
    passage.reader().fail({}, "a board",
                          std::ranges::any_of(lines, is_filled) ? "no cells" : "an empty file");
  }
  BoardLines board{passage, lines, legend, spaces};
  take_titles(board);
  take_size_line(board);

  const std::string_view first = *std::ranges::find_if(board.lines, is_filled);
  const bool is_list = starts_list(first) && !names_brackets(legend, first);
  CellTable table = is_list ? read_listed(board, first) : split_into_cells(board);
  if (!is_list) drop_axis_labels(table, board);
  const Outlines outlines = find_outline(table, board);
  if (!board.size) refuse_labels(table, outlines.likely, board);
  return {std::move(table), outlines};
}

}  // namespace gridproof::grid
