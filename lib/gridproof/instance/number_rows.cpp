#include "gridproof/instance/number_rows.hpp"

#include <algorithm>
#include <charconv>

#include "gridproof/core/list_reader.hpp"
#include "gridproof/core/size_reader.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

constexpr std::string_view expected_number = "a whole number for a cell";

/// Where `at` stands, within the `line` that the reader is about to read.
Position position_in(const TextReader& reader, std::string_view line, const char* at) {
  const Position start = reader.position();
  return {start.line, start.column + count_code_points({line.data(), at})};
}

/// A board has millions of numbers, so they are not taken from the reader one by one.
void parse_row(const TextReader& reader, std::string_view line, std::vector<Number>& numbers) {
  const char* const last = line.data() + line.size();
  for (const char* at = line.data(); at != last;) {
    if (is_gap(*at)) {
      ++at;
      continue;
    }
    Number number = 0;
    const auto [end, error] = std::from_chars(at, last, number);
    if (error != std::errc() || (end != last && !is_gap(*end)) || !is_readable(number)) {
      reader.fail(position_in(reader, line, at), expected_number,
                  excerpt({at, std::find_if(at, last, is_gap)}));
    }
    numbers.push_back(number);
    at = end;
  }
}

bool ends_board(std::optional<std::string_view> line) {
  return !line || std::ranges::all_of(*line, is_gap) || is_wrapping(*line);
}

/// A row is a line, so that a missing or an extra number shifts no cell unnoticed.
Size read_lines_of_numbers(TextReader& reader, std::optional<Size> size, std::span<Tally> tallies,
                           std::vector<Number>& numbers) {
  if (size) {
    reserve_large(numbers, std::min(static_cast<std::uint64_t>(size->cells()), reader.size()));
  }
  Size found{0, size ? size->cols : 0};
  do {
    if (reader.at_end()) {
      reader.fail(size ? formatted("row {} of {}", found.rows + 1, size->rows) : "a board");
    }
    const Position start = reader.position();
    const std::string_view line = *reader.peek_line();
    const std::size_t before = numbers.size();
    // Each number has a gap after it, and a vector that grows holds its items twice.
    if (!size) reader.memory.require((2 * before + line.size()) * sizeof(Number), "the board");
    parse_row(reader, line, numbers);
    const auto row = std::span<const Number>(numbers).subspan(before);
    require_readable(reader, start, ++found.rows, std::ssize(row));
    if (found.cols == 0) found.cols = static_cast<int>(row.size());
    if (std::ssize(row) != found.cols) {
      reader.fail(start, "a row of " + counted(found.cols, "number"), std::to_string(row.size()));
    }
    for (Tally& tally : tallies) {
      tally.add_row(row, [&](std::size_t col) {
        return position_in(reader, line, split_at_gaps(line)[col].data());
      });
    }
    reader.read_line();
  } while (size ? found.rows < size->rows : !ends_board(reader.peek_line()));
  return found;
}

Size read_list_of_numbers(TextReader& reader, std::optional<Size> size, std::span<Tally> tallies,
                          std::vector<Number>& numbers) {
  const Passage passage = take_list(reader);
  const std::vector<CellRow> rows = read_even_list(passage, size);
  for (const CellRow& row : rows) {
    row.for_each(0, row.size(), [&](std::string_view cell) {
      const auto number = parse_number<Number>(cell);
      if (!number || !is_readable(*number)) passage.fail(cell, expected_number, excerpt(cell));
      numbers.push_back(*number);
    });
    for (Tally& tally : tallies) {
      tally.add_row(std::span<const Number>(numbers).last(row.size()),
                    [&](std::size_t col) { return passage.position(row[col]); });
    }
  }
  return {static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
}

}  // namespace

Size read_number_rows(TextReader& reader, std::optional<Size> size, std::span<Tally> tallies,
                      std::vector<Number>& numbers) {
  const bool is_list = !reader.at_end() && is_opening_bracket(reader.peek_line()->front());
  return (is_list ? read_list_of_numbers : read_lines_of_numbers)(reader, size, tallies, numbers);
}

}  // namespace gridproof::language
