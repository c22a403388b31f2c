#include "formats/moving_ai.hpp"

#include <cmath>
#include <utility>

#include "gridproof/core/board_text.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::moving_ai {
namespace {

/// A path may hold spaces, so it is all that the line has before its last seven words.
std::string read_path(TextReader& reader) {
  if (reader.at_end()) reader.fail("the path of a map");
  int words = 0;
  char before = ' ';
  const std::string_view line = reader.peek_line().value();
  for (const char c : line) {
    words += static_cast<int>(is_blank(std::exchange(before, c)) && !is_blank(c));
  }
  std::string path(reader.read_word());
  for (; words > 8; --words) append(path, " {}", reader.read_word());
  return path;
}

}  // namespace

Ruleset map_rules() {
  return {.moves = eight_moves(), .walls = "@OT", .octile = true, .water = "W"};
}

bool is_map(TextReader& reader) { return reader.peek_word() == "type"; }

Board read_map(TextReader& reader) {
  reader.expect_word("type");
  reader.expect_word("octile");
  reader.expect_word("height");
  const int rows = reader.read_int("the height", 1, max_cells);
  const Position where = reader.last_position();
  reader.expect_word("width");
  const int cols = reader.read_int("the width", 1, max_cells);
  require_readable(reader, where, rows, cols);
  reader.expect_word("map");
  Case item =
      read_board(reader, Alphabet({.wall = '@', .extras = "GSOTW"}), {.size = Size{rows, cols}});
  if (!reader.at_end()) reader.fail("the end of the map");
  return std::move(item.board);
}

std::vector<ScenarioPart> read_scenario(TextReader& reader) {
  reader.expect_word("version");
  if (parse_number<double>(reader.peek_word()) != 1.0) reader.fail("version 1");
  reader.read_word();
  reader.end_line();

  std::vector<ScenarioPart> parts;
  while (!reader.at_end()) {
    const Position position = reader.position();
    reader.read_int("a bucket", 0, std::numeric_limits<int>::max());
    std::string path = read_path(reader);
    const Size size = read_size(reader, AxisOrder::column_first);
    if (parts.empty() || parts.back().map_path != path || parts.back().size != size) {
      parts.push_back({std::move(path), size, position, {}});
    }
    const Cell start = read_cell(reader, size, AxisOrder::column_first, 0);
    const Cell goal = read_cell(reader, size, AxisOrder::column_first, 0);
    const auto length = parse_number<double>(reader.peek_word());
    if (!length || !std::isfinite(*length) || *length < 0) reader.fail("a length");
    parts.back().queries.push_back({start, goal, *length, std::string(reader.read_word())});
    reader.end_line();
  }
  return parts;
}

}  // namespace gridproof::moving_ai
