#include "formats/common.hpp"

namespace gridproof::formats {

Problem boj2178() {
  return {
      .name = "boj2178",
      .judge = {.compare = Compare::tokens},
      .statement = {.title = "Fewest cells from corner to corner",
                    .rules = "Walk from the top-left to the bottom-right cell, a step to one of "
                             "the four neighbours at a time.",
                    .input = "N M, then N rows of digits with no spaces: 1 open, 0 wall.",
                    .output = "The number of cells on the route, both ends counted."},
      .rules = {.walls = "0", .entry_cost = 1},
      .alphabet = Alphabet({.open = '1', .wall = '0'}),
      .limits = {.rows = {2, 100},
                 .cols = {2, 100},
                 .starts = top_left(Footing::open),
                 .goals = bottom_right(Footing::open),
                 .reachable = true},
      .read_case = read_sized_board,
      .write_case = write_sized_board,
      .write_answers = write_cost,
  };
}

}  // namespace gridproof::formats
