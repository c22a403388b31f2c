#include "moving_ai.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gridproof/core/row_reader.hpp"
#include "gridproof/core/size_reader.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::moving_ai {
namespace {

/// Reads the path of a map, and the map's size if the line has one. A path may hold spaces, so it
/// is all that stands before the numbers.
ScenarioPart read_map_name(TextReader& reader, bool must_have_size) {
  constexpr std::size_t query_words = 5;
  if (reader.at_end()) reader.fail("the path of a map");
  const std::vector<std::string_view> words = split_at_gaps(reader.peek_line().value());
  const auto is_number = [](std::string_view word) {
    return parse_number<double>(word).has_value();
  };
  const auto numbers =
      std::find_if_not(words.rbegin(), words.rend() - 1, is_number) - words.rbegin();
  const bool has_size = must_have_size || static_cast<std::size_t>(numbers) > query_words;
  const std::size_t after = query_words + (has_size ? 2 : 0);
  const std::size_t length = words.size() > after ? words.size() - after : 1;
  ScenarioPart part{std::string(words.front().begin(), words[length - 1].end())};
  for (std::size_t word = 0; word < length; ++word) reader.read_word();
  if (has_size) part.size = read_size(reader, AxisOrder::column_first);
  return part;
}

/// The reference loader takes a file with no such line as version 0, which has no sizes.
bool read_is_version_one(TextReader& reader) {
  if (parse_number<int>(reader.peek_word())) return false;
  reader.expect_word("version");
  const auto version = parse_number<double>(reader.peek_word());
  if (version != 0.0 && version != 1.0) reader.fail("version 0 or 1");
  reader.read_word();
  reader.end_line();
  return version == 1.0;
}

}  // namespace

Terrain terrain_of(const Map& map, const MemoryBudget& memory) {
  std::array<Tile, 128> tiles{};
  for (const char wall : walls) tiles[static_cast<unsigned char>(wall)] = Tile::wall;
  tiles[water] = Tile{1};
  Terrain terrain({map.size}, eight_moves(), memory);
  terrain.lay(map.symbols, [&](char symbol) { return tiles[static_cast<unsigned char>(symbol)]; });
  return terrain;
}

bool is_map(TextReader& reader) {
  for (std::size_t distance = 0; const auto line = reader.look_ahead(distance); ++distance) {
    const std::vector<std::string_view> words = split_at_gaps(*line);
    if (!words.empty() && !is_wrapping(*line)) return words.size() == 2 && words[0] == "type";
  }
  return false;
}

Map read_map(TextReader& reader) {
  reader.expect_word("type");
  reader.expect_word("octile");
  reader.expect_word("height");
  const int rows = reader.read_int("the height", 1, max_cells);
  const Position where = reader.last_position();
  reader.expect_word("width");
  const int cols = reader.read_int("the width", 1, max_cells);
  require_readable(reader, where, rows, cols);
  reader.expect_word("map");
  reader.end_line();
  Map map{{rows, cols}, {}};
  const Alphabet alphabet(".@GSOTW");
  RowReader row_reader(reader, alphabet, map.symbols);
  row_reader.reject_extra_row(row_reader.read(map.size));
  if (!reader.at_end()) reader.fail("the end of the map");
  return map;
}

std::vector<ScenarioPart> read_scenario(TextReader& reader) {
  const bool is_version_one = read_is_version_one(reader);
  std::vector<ScenarioPart> parts;
  while (!reader.at_end()) {
    const Position position = reader.position();
    reader.read_int("a bucket", 0, std::numeric_limits<int>::max());
    ScenarioPart part = read_map_name(reader, is_version_one);
    const Size size = part.size.value_or(Size{max_cells, max_cells});
    if (parts.empty() || parts.back().map_path != part.map_path || parts.back().size != part.size) {
      parts.push_back(std::move(part));
    }
    const Cell start = read_cell(reader, size, AxisOrder::column_first, 0);
    const Cell goal = read_cell(reader, size, AxisOrder::column_first, 0);
    const auto length = parse_number<double>(reader.peek_word());
    if (!length || !std::isfinite(*length) || *length < 0) reader.fail("a length");
    parts.back().queries.push_back(
        {start, goal, *length, std::string(reader.read_word()), position});
    reader.end_line();
  }
  return parts;
}

}  // namespace gridproof::moving_ai
