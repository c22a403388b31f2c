#include "gridproof/instance/read_layer.hpp"

#include <algorithm>

#include "gridproof/core/board_text.hpp"
#include "gridproof/core/row_reader.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

bool is_at_line_end(TextReader& reader) {
  return std::ranges::all_of(reader.peek_line().value_or(""), is_gap);
}

/// A row is a line, so that a missing or an extra number shifts no cell unnoticed.
Size read_numbers(TextReader& reader, std::optional<Size> size, std::vector<Number>& numbers) {
  Size found{0, size ? size->cols : 0};
  do {
    if (reader.at_end()) {
      reader.fail(size ? formatted("row {} of {}", found.rows + 1, size->rows) : "a board");
    }
    const Position start = reader.position();
    const std::size_t before = numbers.size();
    do {
      numbers.push_back(reader.read_integer("a cell's number", 1 - infinity, infinity - 1));
    } while (!is_at_line_end(reader));
    reader.end_line();
    reader.memory.require(2 * numbers.size() * sizeof(Number), "the board");
    const auto width = static_cast<std::int64_t>(numbers.size() - before);
    require_readable(reader, start, ++found.rows, width);
    if (found.cols == 0) found.cols = static_cast<int>(width);
    if (width != found.cols) {
      reader.fail(start, "a row of " + counted(found.cols, "number"), std::to_string(width));
    }
  } while (size ? found.rows < size->rows
                : !is_at_line_end(reader) && !is_wrapping(*reader.peek_line()));
  return found;
}

Size read_symbols(TextReader& reader, std::optional<Size> size, const Layer& layer, bool is_spaced,
                  int floors, std::string& symbols) {
  const bool has_space = layer.symbols.find(' ') != std::string::npos;
  const Alphabet alphabet(
      {.open = has_space ? ' ' : layer.symbols.front(), .wall = 0, .extras = layer.symbols});
  // Among rows of spaces, only the layout can say which empty lines part the floors.
  const int parts = has_space && is_spaced ? floors : 1;
  Size found;
  for (int part = 0; part < parts; ++part) {
    if (part > 0) reader.read_line();
    RowReader rows(reader, alphabet, false);
    const Board board =
        size ? rows.read({size->rows / parts, size->cols}, floors / parts) : rows.read_unsized();
    for (int row = 0; row < board.rows(); ++row) symbols += board.row(row);
    found = {found.rows + board.rows(), board.cols()};
  }
  return found;
}

}  // namespace

void read_layer(const Description& description, const Item& item, TextReader& reader,
                Draft& draft) {
  const Layer& layer = description.layers[item.index];
  Cells& cells = draft.instance.layers[item.index] = {};
  reader.end_line();
  const Position start = reader.position();
  const auto rows = draft.implied_side(0);
  const auto cols = draft.implied_side(1);
  const int floors = draft.implied_side(2).value_or(1);

  if (item.fill && rows && cols &&
      (reader.at_end() || layer.symbols.find(reader.peek_line()->front()) == std::string::npos)) {
    reader.mark_nonstandard(start, "the rows are missing");
    cells.fill = *item.fill;
    return;
  }

  std::optional<Size> size;
  if (rows) {
    // With a count of rows alone, the first row sets the width.
    const auto first_row = [&] {
      if (reader.at_end()) reader.fail("a board");
      const std::string_view line = trim_right(*reader.peek_line());
      return static_cast<int>(layer.symbols.empty() ? split_words(line).size() : line.size());
    };
    const int width = cols ? *cols : first_row();
    require_readable(reader, start, std::int64_t{*rows} * floors, width);
    size = Size{*rows * floors, width};
    reader.memory.require(2 * static_cast<std::uint64_t>(size->cells()), "the board");
  }
  const Size found = layer.symbols.empty()
                         ? read_numbers(reader, size, cells.numbers)
                         : read_symbols(reader, size, layer, item.is_spaced, floors, cells.symbols);
  if (found.rows % floors != 0) {
    reader.fail(start, "as many rows on each floor", counted(found.rows, "row"));
  }
  draft.set_side(0, found.rows / floors, start);
  draft.set_side(1, found.cols, start);
  draft.set_side(2, floors, start);
}

}  // namespace gridproof::language
