#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridproof/core/cell.hpp"
#include "gridproof/core/move.hpp"
#include "gridproof/core/option.hpp"

namespace gridproof::grid {

/// What `--from` or `--to` names.
struct EndChoice {
  std::string_view option;
  std::vector<Cell> cells = {};
  std::vector<std::string> markers = {};

  [[nodiscard]] bool empty() const { return cells.empty() && markers.empty(); }
};

/// What `--spaces` says of the spaces in a board.
enum class Spaces { unknown, cells, gaps };

/// The values of the options that choose the rules.
struct Settings {
  std::vector<Move> moves = four_moves();
  std::string walls = "#";
  /// The symbol that connects only to itself, or 0.
  char water = 0;
  bool is_octile = false;
  bool digits = false;
  bool margin = false;
  bool keys = false;
  int step_cost = 1;
  int turn_cost = 0;
  int breaks = 0;

  [[nodiscard]] bool is_wall(char symbol) const { return walls.find(symbol) != std::string::npos; }
  [[nodiscard]] bool is_water(char symbol) const { return symbol == water && !is_wall(symbol); }
};

inline constexpr int highest_price = 1'000'000'000;

std::span<const Option> grid_options();
/// The value of an option that names cells, such as `--walls`.
std::optional<std::string> parse_symbols(const OptionValues& values, std::string_view option);
Spaces parse_spaces(const OptionValues& values);
EndChoice parse_ends(const OptionValues& values, std::string_view option);
/// `settings` as the options change them. Throws a Refusal that names a bad value or a bad pair.
Settings apply_options(const OptionValues& values, Settings settings);

}  // namespace gridproof::grid
