#pragma once

#include <string>
#include <vector>

#include "gridproof/core/ruleset.hpp"

/// The puzzles that several judges share.
namespace gridproof::puzzles {

/// Fewest steps around walls.
inline Ruleset maze(char wall) { return {.walls = {wall}}; }

/// Fewest changes of heading; going on is free.
inline Ruleset fewest_turns(char wall) { return {.walls = {wall}, .step_cost = 0, .turn_cost = 1}; }

inline Ruleset knight() { return {.moves = knight_moves(), .walls = {}}; }

inline Ruleset lattice(char wall) { return {.moves = right_down_moves(), .walls = {wall}}; }

/// Each digit from `first` to 9 costs its value plus `extra`.
inline std::vector<CellPrice> digit_prices(char first, Weight extra) {
  std::vector<CellPrice> prices;
  for (char digit = first; digit <= '9'; ++digit) {
    prices.push_back({digit, static_cast<Weight>(digit - '0') + extra});
  }
  return prices;
}

}  // namespace gridproof::puzzles
