#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  return read_board(reader, alphabet, {.size = read_square_size(reader)});
}

void write_case(std::string& text, const Alphabet& alphabet, const Case& item) {
  append(text, "{}\n", item.board.rows());
  write_rows(text, alphabet, item);
}

}  // namespace

Problem cses1638() {
  return {
      .name = "cses1638",
      .judge = {.seconds = 1, .megabytes = 512, .compare = Compare::tokens},
      .statement = {.title = "Count the right-and-down routes modulo 10^9+7",
                    .rules = "Go from the top-left to the bottom-right cell, a step right or down "
                             "at a time, and never onto a trap.",
                    .input =
                        "n, then n rows of n cells: . open and * trap. A corner may be a trap.",
                    .output = "The number of routes modulo 1000000007."},
      .rules = puzzles::lattice('*'),
      .question = Question::count_shortest_routes,
      .modulus = 1'000'000'007,
      .alphabet = Alphabet({.wall = '*'}),
      .limits = {.rows = {1, 1000},
                 .cols = {1, 1000},
                 .square = true,
                 .starts = top_left(Footing::anything),
                 .goals = bottom_right(Footing::anything),
                 .ends_may_coincide = true},
      .read_case = read_case,
      .write_case = write_case,
      .write_answers = write_count,
  };
}

}  // namespace gridproof::formats
