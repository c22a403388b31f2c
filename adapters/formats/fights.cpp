#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

void write_answers(std::string& text, const SolvedCase& solved) {
  const Answer& answer = solved.answers.front();
  if (!answer.cost) {
    text += "God please help our poor hero.\nFINISH\n";
    return;
  }
  append(text, "It takes {} seconds to reach the target position, let me show you the way.\n",
         *answer.cost);
  Cost second = 0;
  for (std::size_t step = 1; step < answer.route.size(); ++step) {
    const Cell from = answer.route[step - 1];
    const Cell to = answer.route[step];
    append(text, "{}s:({},{})->({},{})\n", ++second, from.row, from.col, to.row, to.col);
    for (char monster = solved.item.board[to]; monster > '0'; --monster) {
      append(text, "{}s:FIGHT AT ({},{})\n", ++second, to.row, to.col);
    }
  }
  text += "FINISH\n";
}

std::optional<ClaimedCell> take_cell(Tokens& tokens) {
  const std::int64_t line = tokens.line_number();
  if (!tokens.take("(")) return std::nullopt;
  const auto row = tokens.take_int();
  const auto col = tokens.take(",") ? tokens.take_int() : std::nullopt;
  if (!row || !col || !tokens.take(")")) return std::nullopt;
  return ClaimedCell{{*row, *col}, line};
}

std::vector<ClaimedCell> read_route(Tokens tokens, const Case& /*item*/) {
  std::vector<ClaimedCell> route;
  while (!tokens.peek().empty() && tokens.peek() != "FINISH") {
    if (tokens.next() != ":") continue;
    const auto from = take_cell(tokens);
    const auto to = from && tokens.take("-") && tokens.take(">") ? take_cell(tokens) : std::nullopt;
    if (!to) continue;
    if (route.empty()) route.push_back(*from);
    route.push_back(*to);
  }
  return route;
}

}  // namespace

Problem fights() {
  return {
      .name = "fights",
      .aliases = {{"hdu1026"}},
      .statement = {.title = "Least time past monsters, with the route",
                    .rules = "Go from (0,0) to (N-1,M-1). A step takes a second, and a monster on "
                             "the cell entered, even the target, takes its digit more.",
                    .input = "Cases until the end of the file: N M, then N rows of . open, X trap "
                             "and 1-9 monster.",
                    .output = "The time, then what happens in each second, as in the sample. Any "
                              "optimal route is right."},
      .rules = {.walls = "X", .prices = puzzles::digit_prices('1', 1)},
      .alphabet = Alphabet({.wall = 'X', .extras = "123456789"}),
      .limits = {.rows = {2, 100},
                 .cols = {2, 100},
                 .cases = any_number,
                 .starts = top_left(Footing::open),
                 .goals = bottom_right(Footing::not_wall)},
      .read_case = read_sized_board,
      .write_case = write_sized_board,
      .write_answers = write_answers,
      .read_route = read_route,
  };
}

}  // namespace gridproof::formats
