#include "formats/grid/free_board.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "gridproof/core/board_text.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::formats {
namespace {

struct Row {
  std::string text;
  Position position;
};
using Rows = std::span<Row>;

/// The lines from the first to the last that is not blank, without trailing spaces.
std::vector<Row> read_rows(TextReader& reader) {
  std::vector<Row> rows;
  std::uint64_t bytes = 0;
  while (const auto line = reader.read_line()) {
    const std::string_view text = trim_right(*line);
    const Position position = reader.last_position();
    const auto* const odd =
        std::ranges::find_if(text, [](char c) { return (c < ' ' || c > '~') && c != '\t'; });
    if (odd != text.end()) {
      reader.fail({position.line, position.column + (odd - text.begin())}, "an ASCII character",
                  excerpt({odd, text.end()}));
    }
    // The reader has already passed over the indent of the first line.
    const std::string indent(static_cast<std::size_t>(position.column - 1), ' ');
    bytes += 3 * sizeof(Row) + text.size();
    reader.memory.require(bytes, "the board");
    if (!text.empty() || !rows.empty()) {
      rows.push_back({indent + std::string(text), {position.line, 1}});
    }
  }
  while (!rows.empty() && rows.back().text.empty()) rows.pop_back();
  if (rows.empty()) reader.fail("a board");
  return rows;
}

std::string without_blanks(std::string text) {
  std::erase_if(text, is_blank);
  return text;
}

bool any_holds(Rows rows, std::string_view symbols) {
  return std::ranges::any_of(
      rows, [&](const Row& row) { return row.text.find_first_of(symbols) != std::string::npos; });
}

/// A board that has dots or digits for its open cells has no need of spaces as cells.
bool has_visible_ground(Rows rows) { return any_holds(rows, ".0123456789"); }

/// Whether blanks only separate the cells: no two touch, and no wider gap could be open ground.
bool is_spaced_out(Rows rows) {
  const bool any_gap = has_visible_ground(rows);
  return std::ranges::all_of(rows, [&](const Row& row) {
    const auto touch = [](char one, char next) { return !is_blank(one) && !is_blank(next); };
    const bool has_wide_gap = row.text.starts_with(' ') || row.text.find("  ") != std::string::npos;
    return std::ranges::adjacent_find(row.text, touch) == row.text.end() &&
           (any_gap || !has_wide_gap);
  });
}

std::optional<Size> as_size(std::string_view line) {
  line = trim_left(line);
  const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
  const auto rows = parse_number<int>(line.substr(0, gap));
  const auto cols = parse_number<int>(trim_left(line.substr(gap)));
  return rows && cols ? std::optional(Size{*rows, *cols}) : std::nullopt;
}

/// Two digits above more pairs of digits could be a row themselves.
bool starts_with_size(TextReader& reader, Rows rows) {
  const auto size = as_size(rows.front().text);
  const auto is_pair = [](const Row& row) { return as_size(row.text).has_value(); };
  if (!size || !is_spaced_out(rows) || !std::ranges::all_of(rows, is_pair)) return size.has_value();
  if (*size == Size{static_cast<int>(rows.size()) - 1, 2}) {
    reader.fail(rows.front().position, "a size line or a row",
                "a line that could be either; write the rows without spaces");
  }
  return false;
}

Board join_rows(TextReader& reader, Rows rows, std::optional<int> declared_width) {
  const bool fits_as_it_is = declared_width == std::ssize(rows.front().text);
  if (is_spaced_out(rows) && !fits_as_it_is) {
    for (Row& row : rows) row.text = without_blanks(std::move(row.text));
  }
  const auto is_numbers = [](const Row& row) {
    return row.text.find_first_not_of(" \t0123456789") == std::string::npos;
  };
  if (any_holds(rows, " ") && std::ranges::any_of(rows, is_numbers) &&
      any_holds(rows, "0123456789")) {
    reader.fail(std::ranges::find_if(rows, is_numbers)->position,
                "one character for each cell, evenly spaced", "longer numbers or uneven spaces");
  }
  // Where spaces are the open cells, an editor may have stripped them from the end of a row.
  const bool has_spaces = any_holds(rows, " ") && !has_visible_ground(rows);
  const auto length = [](const Row& row) { return std::ssize(row.text); };
  const std::int64_t width =
      declared_width
          ? *declared_width
          : length(has_spaces ? *std::ranges::max_element(rows, {}, length) : rows.front());
  for (const Row& row : rows) {
    if (const auto tab = row.text.find('\t'); tab != std::string::npos) {
      reader.fail({row.position.line, static_cast<std::int64_t>(tab) + 1}, "a cell", "a tab");
    }
    if (length(row) > width || (length(row) < width && !has_spaces)) {
      reader.fail({row.position.line, std::min(length(row), width) + 1},
                  "a row of " + counted(width, "cell"), std::to_string(length(row)));
    }
  }
  require_readable(reader, rows.front().position, std::ssize(rows), width);
  const Size size{static_cast<int>(rows.size()), static_cast<int>(width)};
  reader.memory.require(2 * static_cast<std::uint64_t>(size.cells()), "the board");
  std::string symbols;
  symbols.reserve(static_cast<std::size_t>(size.cells()));
  for (const Row& row : rows) {
    symbols.append(row.text).append(static_cast<std::size_t>(width - length(row)), ' ');
  }
  return {size, std::move(symbols)};
}

}  // namespace

Board read_free_board(TextReader& reader) {
  std::vector<Row> rows = read_rows(reader);
  if (!starts_with_size(reader, rows)) return join_rows(reader, rows, std::nullopt);

  const Size size = as_size(rows.front().text).value();
  const Position size_line = rows.front().position;
  Rows body = Rows(rows).subspan(1);
  while (std::ssize(body) > size.rows && !body.empty() && body.front().text.empty()) {
    body = body.subspan(1);
  }
  if (std::ssize(body) != size.rows || body.empty()) {
    const bool swapped = !body.empty() && std::ssize(body) == size.cols &&
                         std::ssize(without_blanks(body.front().text)) == size.rows;
    reader.fail(size_line, counted(size.rows, "row") + " as the size line says",
                formatted("{}{}", body.size(),
                          swapped ? " (the rows would fit with the two sizes swapped)" : ""));
  }
  return join_rows(reader, body, size.cols);
}

}  // namespace gridproof::formats
