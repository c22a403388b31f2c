#include <algorithm>

#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

/// In the order of `four_moves()`.
constexpr std::string_view letters = "ULRD";

void write_answers(std::string& text, const SolvedCase& solved) {
  const Answer& answer = solved.answers.front();
  if (!answer.cost) {
    text += "NO\n";
    return;
  }
  append(text, "YES\n{}\n", *answer.cost);
  const std::vector<Move> moves = four_moves();
  for (std::size_t step = 1; step < answer.route.size(); ++step) {
    const Move move{answer.route[step].row - answer.route[step - 1].row,
                    answer.route[step].col - answer.route[step - 1].col};
    text += letters[static_cast<std::size_t>(std::ranges::find(moves, move) - moves.begin())];
  }
  text += '\n';
}

std::vector<ClaimedCell> read_route(Tokens tokens, const Case& item) {
  if (!tokens.take("YES") || !tokens.take_int()) return {};
  const std::int64_t line = tokens.line_number();
  std::string word;
  while (!tokens.peek().empty() &&
         tokens.peek().find_first_not_of(letters) == std::string_view::npos) {
    word += tokens.next();
  }
  if (word.empty()) return {};
  const std::vector<Move> moves = four_moves();
  std::vector<ClaimedCell> route{{item.queries.front().starts.front(), line}};
  for (const char letter : word) {
    const Move move = moves[letters.find(letter)];
    const Cell last = route.back().cell;
    route.push_back({{last.row + move.rows, last.col + move.cols}, line});
  }
  return route;
}

}  // namespace

Problem cses1193() {
  return {
      .name = "cses1193",
      .judge = {.compare = Compare::tokens},
      .statement =
          {.title = "A shortest route as a string of LRUD",
           .rules = "Walk from A to B. A step goes left, right, up or down, and never onto a wall.",
           .input = "n m, then n rows of . open, # wall, one A and one B.",
           .output =
               "NO; or YES, the length and any shortest string of L, R, U and D, a line each."},
      .rules = puzzles::maze('#'),
      .alphabet = Alphabet({.start = 'A', .goal = 'B'}),
      .limits = {.rows = {1, 1000}, .cols = {1, 1000}},
      .read_case = read_sized_board,
      .write_case = write_sized_board,
      .write_answers = write_answers,
      .read_route = read_route,
  };
}

}  // namespace gridproof::formats
