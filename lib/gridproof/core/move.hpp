#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gridproof {

/// How far one move goes.
struct Move {
  int rows = 0;
  int cols = 0;
  int floors = 0;

  Move operator-() const { return {-rows, -cols, -floors}; }
  friend auto operator<=>(const Move&, const Move&) = default;
};

inline constexpr std::size_t max_moves = 32;

/// Up, left, right, down. Each of these sets is in reading order.
const std::vector<Move>& four_moves();
const std::vector<Move>& eight_moves();
const std::vector<Move>& knight_moves();
const std::vector<Move>& right_down_moves();

/// "left", "up-right" or "stay"; any other as its offsets, such as "(1,-2)".
std::string name_of(Move move);
/// An arrow for a move to a neighbour; else nothing.
std::string_view arrow_of(Move move);

}  // namespace gridproof
