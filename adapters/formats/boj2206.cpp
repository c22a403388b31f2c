#include "formats/common.hpp"

namespace gridproof::formats {

Problem boj2206() {
  return {
      .name = "boj2206",
      .judge = {.compare = Compare::tokens},
      .statement = {.title = "Fewest cells, with one wall broken",
                    .rules = "Walk from the top-left to the bottom-right cell, a step to one of "
                             "the four neighbours at a time. One wall may be broken and entered.",
                    .input = "N M, then N rows of digits with no spaces: 0 open, 1 wall.",
                    .output = "The number of cells on the route, both ends counted, or -1."},
      .rules = {.walls = "1", .entry_cost = 1, .breaks = 1},
      .alphabet = Alphabet({.open = '0', .wall = '1'}),
      .limits = {.rows = {1, 1000},
                 .cols = {1, 1000},
                 .starts = top_left(Footing::open),
                 .goals = bottom_right(Footing::open),
                 .ends_may_coincide = true},
      .read_case = read_sized_board,
      .write_case = write_sized_board,
      .write_answers = write_cost,
  };
}

}  // namespace gridproof::formats
