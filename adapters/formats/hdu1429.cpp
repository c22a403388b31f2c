#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  const Size size = read_size(reader);
  const int deadline = reader.read_int("the time limit", 0, unlimited);
  Case item = read_board(reader, alphabet, {.size = size});
  item.queries.front().budget = deadline - 1;
  return item;
}

void write_case(std::string& text, const Alphabet& alphabet, const Case& item) {
  append(text, "{} {} {}\n", item.board.rows(), item.board.cols(),
         item.queries.front().budget.value() + 1);
  write_rows(text, alphabet, item);
}

}  // namespace

Problem hdu1429() {
  return {
      .name = "hdu1429",
      .judge = {.seconds = 2, .megabytes = 32},
      .statement = {.title = "Escape in time, with keys and doors",
                    .rules = "Walk from @ to ^ in strictly less than t steps. A door A-J opens "
                             "once its key a-j has been visited.",
                    .input = "Cases until the end of the file, with an empty line between them: n "
                             "m t, then n rows of . open, * wall, @, ^, doors and keys.",
                    .output = "The number of steps, or -1."},
      .rules = {.walls = "*", .keys = true},
      .alphabet =
          Alphabet({.wall = '*', .extras = "aAbBcCdDeEfFgGhHiIjJ", .start = '@', .goal = '^'}),
      .limits = {.rows = {2, 20},
                 .cols = {2, 20},
                 .cases = any_number,
                 .budget = Range{0, unlimited - 1}},
      .framing = {.spaced = true},
      .read_case = read_case,
      .write_case = write_case,
      .write_answers = write_cost,
  };
}

}  // namespace gridproof::formats
