#include "formats/common.hpp"
#include "gridproof/core/list_reader.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  const std::string_view word = reader.peek_word();
  if (!word.empty() && (alphabet.read(word.front()) != 0 || is_opening_bracket(word.front()))) {
    reader.mark_nonstandard(reader.position(), "the size line is missing");
    Case item = read_board(reader, alphabet, {.markers_optional = true});
    if (!reader.at_end()) reader.fail("the end of a file that has no size line");
    return item;
  }
  return read_board(reader, alphabet, {.size = read_size(reader), .markers_optional = true});
}

}  // namespace

Problem maze() {
  return {
      .name = "maze",
      .statement =
          {.title = "Fewest steps through a maze",
           .rules = "Walk from S to G. A step goes to one of the four neighbours, and never onto a "
                    "wall.",
           .input =
               "N M (rows, columns), then N rows of # wall, . open, one S and one G. The size line "
               "may be absent. "
               "With neither S nor G, the route runs from the top-left to the bottom-right cell.",
           .output = "The number of steps, or -1."},
      .rules = puzzles::maze('#'),
      .alphabet = Alphabet({.start = 'S', .goal = 'G'}),
      .limits = {.rows = {1, 100}, .cols = {1, 100}, .reachable = true},
      .read_case = read_case,
      .write_case = write_sized_board,
      .write_answers = write_cost,
  };
}

}  // namespace gridproof::formats
