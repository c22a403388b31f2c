#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  Case item = read_sized_board(reader, alphabet);
  const int turns = reader.read_int("the most turns", 0, unlimited);
  const Cell start = read_cell(reader, item.board.size(), AxisOrder::column_first, 1);
  const Cell goal = read_cell(reader, item.board.size(), AxisOrder::column_first, 1);
  item.queries = {{{start}, {goal}, turns}};
  return item;
}

void write_case(std::string& text, const Alphabet& alphabet, const Case& item) {
  write_sized_board(text, alphabet, item);
  append(text, "{} ", item.queries.front().budget.value());
  write_ends(text, item.queries.front(), AxisOrder::column_first, 1);
  text += '\n';
}

void write_answers(std::string& text, const SolvedCase& solved) {
  text += solved.answers.front().is_within_budget(solved.item.queries.front()) ? "yes\n" : "no\n";
}

}  // namespace

Problem hdu1728() {
  return {
      .name = "hdu1728",
      .judge = {.seconds = 1, .megabytes = 32},
      .statement = {.title = "Do k turns suffice?",
                    .rules = "Walk between two cells, inside the grid and around walls, with at "
                             "most k turns. The first heading is free.",
                    .input = "The number of cases; for each, m n (rows, columns), m rows of . open "
                             "and * wall, then k x1 y1 x2 y2 (column first, from 1).",
                    .output = "yes or no."},
      .rules = puzzles::fewest_turns('*'),
      .alphabet = Alphabet({.wall = '*'}),
      .limits = {.rows = {1, 100},
                 .cols = {1, 100},
                 .cases = {1, 100},
                 .ends_may_coincide = true,
                 .budget = Range{1, 10}},
      .framing = {.counted = true},
      .read_case = read_case,
      .write_case = write_case,
      .write_answers = write_answers,
  };
}

}  // namespace gridproof::formats
