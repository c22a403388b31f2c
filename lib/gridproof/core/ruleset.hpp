#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <vector>

#include "gridproof/core/cell.hpp"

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

/// Up, left, right, down. Every built-in move set is in reading order.
std::vector<Move> four_moves();
std::vector<Move> eight_moves();
std::vector<Move> knight_moves();
std::vector<Move> right_down_moves();
/// The four moves, and one floor up or down.
std::vector<Move> six_moves();

/// A symbol whose cell has a price of its own.
struct CellPrice {
  char symbol = 0;
  Weight price = 0;
};

/// The rules of a puzzle, as data. The graph library compiles them into a model of `Rules`.
struct Ruleset {
  /// At most `max_moves`, all different.
  std::vector<Move> moves = four_moves();
  std::string walls = "#";
  /// The price of entering a cell that `prices` does not list.
  Weight step_cost = 1;
  std::vector<CellPrice> prices = {};
  /// If not empty, the price of each cell of one board, in reading order. It replaces `prices`.
  std::vector<Weight> cell_prices = {};
  /// Added whenever a move differs from the one before.
  Weight turn_cost = 0;
  /// Charges the first move a turn too, which counts segments in place of turns.
  bool first_move_turns = false;
  /// Paid once for standing on the start: 1 counts cells in place of steps.
  Weight entry_cost = 0;
  /// A route may use one ring of open cells around the board.
  bool margin = false;
  /// A route may start and end on a wall. Requires a turn cost.
  bool ends_may_be_walls = false;
  /// A capital letter is a door that opens once its small letter has been visited.
  bool keys = false;
  /// How many walls a route may enter.
  int breaks = 0;
  /// Diagonals cost √2 and cut no corners; costs are in the units of octile.hpp.
  /// Requires `eight_moves()`.
  bool octile = false;
  /// Under octile rules, symbols that connect only to each other.
  std::string water = {};

  [[nodiscard]] bool is_wall(char symbol) const { return walls.find(symbol) != std::string::npos; }
  /// Whether a state remembers more than its cell.
  [[nodiscard]] bool is_layered() const { return turn_cost > 0 || keys || breaks > 0; }
  /// Whether every move costs the same, so that the fewest moves are the cheapest.
  [[nodiscard]] bool is_unweighted() const { return prices.empty() && turn_cost == 0 && !octile; }
  /// Whether every move can be taken back.
  [[nodiscard]] bool is_reversible() const;
};

/// A cost as users read it: a whole number, or a length with eight decimals under octile rules.
std::string cost_text(const Ruleset& rules, Cost cost);

}  // namespace gridproof
