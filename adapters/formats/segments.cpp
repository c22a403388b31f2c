#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  const Size size = read_size(reader, AxisOrder::column_first);
  Case item = read_board(reader, alphabet, {.size = size});
  item.queries.clear();
  while (!skip_zeros(reader, 4)) {
    if (reader.at_end()) reader.fail("a query, or '0 0 0 0' after the last one");
    const Cell start = read_cell(reader, size, AxisOrder::column_first, 1);
    item.queries.push_back({{start}, {read_cell(reader, size, AxisOrder::column_first, 1)}});
  }
  return item;
}

void write_case(std::string& text, const Alphabet& alphabet, const Case& item) {
  append(text, "{} {}\n", item.board.cols(), item.board.rows());
  write_rows(text, alphabet, item);
  for (const Query& query : item.queries) {
    write_ends(text, query, AxisOrder::column_first, 1);
    text += '\n';
  }
  text += "0 0 0 0\n";
}

void write_answers(std::string& text, const SolvedCase& solved) {
  append(text, "Board #{}:\n", solved.number);
  int pair = 0;
  for (const Answer& answer : solved.answers) {
    answer.cost ? append(text, "Pair {}: {} segments.\n", ++pair, *answer.cost)
                : append(text, "Pair {}: impossible.\n", ++pair);
  }
  text += '\n';
}

}  // namespace

Problem segments() {
  Ruleset rules = puzzles::fewest_turns('X');
  rules.first_move_turns = rules.margin = rules.ends_may_be_walls = true;
  return {
      .name = "segments",
      .aliases = {{"poj1101", {.seconds = 1, .megabytes = 10}}, {"uva710"}},
      .statement =
          {.title = "Fewest straight segments between two pieces",
           .rules =
               "Join two pieces by horizontal and vertical segments that cross no other piece. The "
               "route may leave the board and turn any number of times. Pieces are never removed.",
           .input = "Boards until 0 0: w h (width first), h rows of X piece and space, then "
                    "queries x1 y1 x2 y2 (column first, from 1) until 0 0 0 0.",
           .output = "'Board #n:', for each query 'Pair m: k segments.' or 'Pair m: impossible.', "
                     "and a blank line."},
      .rules = rules,
      .alphabet = Alphabet({.open = ' ', .wall = 'X'}),
      .limits = {.rows = {1, 75},
                 .cols = {1, 75},
                 .cases = any_number,
                 .queries = {0, unlimited},
                 .starts = {Footing::wall},
                 .goals = {Footing::wall}},
      .framing = {.closing_zeros = 2},
      .read_case = read_case,
      .write_case = write_case,
      .write_answers = write_answers,
  };
}

}  // namespace gridproof::formats
