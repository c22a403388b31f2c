#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  return read_board(reader, alphabet, {.size = read_size(reader), .many_starts = true});
}

void write_answers(std::string& text, const SolvedCase& solved) {
  const auto time = solved.answers.front().cost;
  text += time ? formatted("{}\n", *time) : "Poor ANGEL has to stay in the prison all his life.\n";
}

}  // namespace

Problem hdu1242() {
  return {
      .name = "hdu1242",
      .judge = {.seconds = 1, .megabytes = 32},
      .statement = {.title = "Least time from the nearest friend, past guards",
                    .rules = "Walk from any r to a. A step takes 1, and a guard on the cell "
                             "entered takes 1 more.",
                    .input = "Cases until the end of the file: N M, then N rows of . open, # wall, "
                             "x guard, one a and one or more r.",
                    .output =
                        "The least time, or 'Poor ANGEL has to stay in the prison all his life.'"},
      .rules = {.prices = {{'x', 2}}},
      .alphabet = Alphabet({.extras = "x", .start = 'r', .goal = 'a'}),
      .limits = {.rows = {1, 200},
                 .cols = {1, 200},
                 .cases = any_number,
                 .starts = {.count = any_number}},
      .read_case = read_case,
      .write_case = write_sized_board,
      .write_answers = write_answers,
  };
}

}  // namespace gridproof::formats
