#pragma once

#include <string>
#include <string_view>

#include "gridproof/core/board.hpp"
#include "harness.hpp"

/// Inputs beyond the judges' limits, and at them.
namespace bench {

struct Recipe {
  gridproof::Size size;
  int wall_percent = 0;
  /// How many of the other cells are monsters, guards or digits.
  int extra_percent = 0;
  int cases = 1;
  int queries = 1;
  int floors = 1;
  /// Else from corner to corner, where the format has a choice.
  bool random_ends = false;
  bool perfect_maze = false;
};

/// The text of an input in which a query from corner to corner can be answered.
std::string make_input(Harness& harness, std::string_view problem, const Recipe& recipe);
/// The problem's name, and the options under which it is measured.
Words problem_words(std::string_view problem);
/// A line for each row, with a space between the symbols if `spaced`.
std::string rows_text(const gridproof::Board& board, bool spaced = false);

}  // namespace bench
