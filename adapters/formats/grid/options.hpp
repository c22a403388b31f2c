#pragma once

#include <string>
#include <vector>

#include "gridproof/core/problem.hpp"

namespace gridproof::formats {

/// What `--from` or `--to` names.
struct EndChoice {
  std::string_view option;
  std::vector<Cell> cells = {};
  std::vector<std::string> markers = {};

  [[nodiscard]] bool empty() const { return cells.empty() && markers.empty(); }
};

/// What `--spaces` says of the spaces in a board.
enum class Spaces { unknown, cells, gaps };

/// So that a price and a turn cost fit in a Weight together.
inline constexpr int highest_price = 1'000'000'000;

std::vector<RuleOption> grid_options();
/// The value of an option that names cells, such as `--walls`.
std::optional<std::string> parse_symbols(const RuleValues& values, std::string_view option);
Spaces parse_spaces(const RuleValues& values);
EndChoice parse_ends(const RuleValues& values, std::string_view option);
/// `rules` as the options change them. Throws a Refusal that names a bad value or a bad pair.
Ruleset apply_options(const RuleValues& values, Ruleset rules);

}  // namespace gridproof::formats
