#include "gridproof/core/move.hpp"

#include <array>
#include <cstdlib>

#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// In a square of nine, in reading order.
std::optional<std::size_t> place_among_neighbours(Move move) {
  if (std::abs(move.rows) > 1 || std::abs(move.cols) > 1 || move.floors != 0) return std::nullopt;
  return 3 * move.rows + move.cols + 4;
}

}  // namespace

const std::vector<Move>& four_moves() {
  static const std::vector<Move> moves{{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
  return moves;
}

const std::vector<Move>& eight_moves() {
  static const std::vector<Move> moves{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                       {0, 1},   {1, -1}, {1, 0},  {1, 1}};
  return moves;
}

const std::vector<Move>& knight_moves() {
  static const std::vector<Move> moves{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                       {1, -2},  {1, 2},  {2, -1},  {2, 1}};
  return moves;
}

const std::vector<Move>& right_down_moves() {
  static const std::vector<Move> moves{{0, 1}, {1, 0}};
  return moves;
}

std::string name_of(Move move) {
  constexpr std::array names{"up-left", "up",        "up-right", "left",      "stay",
                             "right",   "down-left", "down",     "down-right"};
  if (const auto place = place_among_neighbours(move)) return names.at(*place);
  return formatted("({},{}{})", move.rows, move.cols,
                   move.floors == 0 ? "" : formatted(",{}", move.floors));
}

std::string_view arrow_of(Move move) {
  constexpr std::array arrows{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
  const auto place = place_among_neighbours(move);
  return place ? arrows.at(*place) : "";
}

}  // namespace gridproof
