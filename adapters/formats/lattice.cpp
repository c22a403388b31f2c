#include <algorithm>

#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

/// Whether the next line is the size of another case, and no row of a matrix of noughts and ones.
bool size_line_follows(TextReader& reader, Size before) {
  const std::vector<std::string_view> words = split_at_gaps(reader.peek_line().value());
  const auto is_bit = [](std::string_view word) { return word == "0" || word == "1"; };
  return words.size() == 2 && is_digit(words.front().front()) &&
         !(before.cols <= 2 && std::ranges::all_of(words, is_bit));
}

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  const std::int64_t first_line = reader.at_end() ? 0 : reader.position().line;
  const Size size = read_size(reader);
  const Position where = reader.last_position();
  reader.end_line();
  if (!reader.at_end() && !size_line_follows(reader, size)) {
    return read_board(reader, alphabet, {.size = size});
  }
  if (where.line != first_line) {
    reader.fail({first_line, 1}, "both sizes on one line",
                "a number on each line; a board needs a size line, and rows of . and #");
  }
  reader.mark_nonstandard(where, "the rows are missing");
  const Board open(size, alphabet->open);
  return {open, {corner_to_corner(open)}};
}

}  // namespace

Problem lattice() {
  return {
      .name = "lattice",
      .statement = {.title = "Count the right-and-down routes",
                    .rules = "Go from the top-left to the bottom-right cell, a step right or down "
                             "at a time, and never onto a wall.",
                    .input = "N M (rows and columns of cells), then N rows of . open and # wall. "
                             "With no rows, every cell is open.",
                    .output = "The exact number of routes; 0 if a corner is blocked."},
      .rules = puzzles::lattice('#'),
      .question = Question::count_shortest_routes,
      .limits = {.rows = {1, 30},
                 .cols = {1, 30},
                 .starts = top_left(Footing::anything),
                 .goals = bottom_right(Footing::anything),
                 .ends_may_coincide = true},
      .read_case = read_case,
      .write_case = write_sized_board,
      .write_answers = write_count,
  };
}

}  // namespace gridproof::formats
