#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  return read_board(reader, alphabet, {.size = read_size(reader, AxisOrder::column_first)});
}

void write_case(std::string& text, const Alphabet& alphabet, const Case& item) {
  append(text, "{} {}\n", item.board.cols(), item.board.rows());
  write_rows(text, alphabet, item);
}

}  // namespace

Problem boj6087() {
  return {
      .name = "boj6087",
      .judge = {.compare = Compare::tokens},
      .statement = {.title = "Fewest mirrors between two lasers",
                    .rules = "Join the two C cells by horizontal and vertical segments that stay "
                             "on the board and cross no wall.",
                    .input = "W H (width first), then H rows of . open, * wall and two C.",
                    .output = "The fewest turns."},
      .rules = puzzles::fewest_turns('*'),
      .alphabet = Alphabet({.wall = '*', .start = 'C', .goal = 'C'}),
      .limits = {.rows = {1, 100}, .cols = {1, 100}, .reachable = true},
      .read_case = read_case,
      .write_case = write_case,
      .write_answers = write_cost,
  };
}

}  // namespace gridproof::formats
