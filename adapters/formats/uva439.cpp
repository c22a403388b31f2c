#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

constexpr int side = 8;

/// Rank 8 is the top row, as on a printed chessboard.
Cell read_square(TextReader& reader) {
  const std::string_view word = reader.peek_word();
  const Cell square =
      word.size() == 2
          ? Cell{'8' - word[1], (is_upper(word[0]) ? other_case(word[0]) : word[0]) - 'a'}
          : Cell{-1, -1};
  if (!Size{side, side}.contains(square)) reader.fail("a square from a1 to h8");
  reader.read_word();
  return square;
}

std::string name_of(const std::vector<Cell>& ends) {
  return {static_cast<char>('a' + ends.front().col), static_cast<char>('8' - ends.front().row)};
}

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  const Cell start = read_square(reader);
  return case_between(Board({side, side}, alphabet->open), start, read_square(reader));
}

void write_case(std::string& text, const Alphabet& /*alphabet*/, const Case& item) {
  append(text, "{} {}\n", name_of(item.queries.front().starts),
         name_of(item.queries.front().goals));
}

void write_answers(std::string& text, const SolvedCase& solved) {
  const Query& query = solved.item.queries.front();
  // Parsing a format would take a tenth of the time on so small a board.
  text.append("To get from ")
      .append(name_of(query.starts))
      .append(" to ")
      .append(name_of(query.goals));
  text.append(" takes ")
      .append(std::to_string(solved.answers.front().cost.value()))
      .append(" knight moves.\n");
}

}  // namespace

Problem uva439() {
  return {
      .name = "uva439",
      .aliases = {{"poj2243", {.seconds = 1, .megabytes = 64}}},
      .statement = {.title = "Fewest knight moves on a chessboard",
                    .rules = "Move a knight between two squares of an empty 8 × 8 board.",
                    .input = "Until the end of the file, two squares a line, such as 'e2 e4'.",
                    .output = "'To get from e2 to e4 takes 2 knight moves.'"},
      .rules = puzzles::knight(),
      .alphabet = Alphabet({.wall = 0}),
      .limits = {.rows = {side, side},
                 .cols = {side, side},
                 .square = true,
                 .cases = any_number,
                 .ends_may_coincide = true},
      .read_case = read_case,
      .write_case = write_case,
      .write_answers = write_answers,
  };
}

}  // namespace gridproof::formats
