#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  const Size size = read_size(reader);
  const Position where = reader.last_position();
  reader.end_line();
  if (!reader.at_end() && !is_digit(reader.peek_word().front())) {
    return read_board(reader, alphabet, {.size = size});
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
