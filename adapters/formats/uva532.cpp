#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  const int floors = reader.read_int("the number of floors", 1, max_cells);
  const Position where = reader.last_position();
  const Size floor = read_size(reader);
  require_readable(reader, where, std::int64_t{floors} * floor.rows, floor.cols);
  return read_board(reader, alphabet,
                    {.size = Size{floors * floor.rows, floor.cols}, .floors = floors});
}

void write_case(std::string& text, const Alphabet& alphabet, const Case& item) {
  append(text, "{} {} {}\n", item.board.floors(), item.board.rows_per_floor(), item.board.cols());
  write_rows(text, alphabet, item);
  text += '\n';
}

void write_answers(std::string& text, const SolvedCase& solved) {
  const auto minutes = solved.answers.front().cost;
  text += minutes ? formatted("Escaped in {} minute(s).\n", *minutes) : "Trapped!\n";
}

}  // namespace

Problem uva532() {
  return {
      .name = "uva532",
      .aliases = {{"poj2251", {.seconds = 1, .megabytes = 64}}},
      .statement = {.title = "Fewest steps out of a dungeon with floors",
                    .rules = "Walk from S to E. A step goes to one of the four neighbours, or one "
                             "floor up or down.",
                    .input = "Dungeons until 0 0 0: L R C, then L floors of R rows of # rock, . "
                             "open, S and E, with a blank line after each floor.",
                    .output = "'Escaped in 11 minute(s).' or 'Trapped!'"},
      .rules = {.moves = six_moves()},
      .alphabet = Alphabet({.start = 'S', .goal = 'E'}),
      .limits = {.rows = {1, 30}, .cols = {1, 30}, .floors = {1, 30}, .cases = any_number},
      .framing = {.closing_zeros = 3},
      .read_case = read_case,
      .write_case = write_case,
      .write_answers = write_answers,
  };
}

}  // namespace gridproof::formats
