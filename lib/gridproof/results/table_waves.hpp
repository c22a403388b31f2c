#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "gridproof/results/cell_values.hpp"
#include "gridproof/results/tabled_rules.hpp"

/// Breadth-first searches that look up their moves. They need a table in which no offset leads to
/// several states, as is always so without a state.
namespace gridproof::language {

/// Absent if the table turns out to have such choices. No goal lies off `goal_tiles`, if there are
/// any.
std::optional<Outcome> fewest_table_moves(TabledRules& rules, std::span<const State> starts,
                                          const StateSet* goal_tiles,
                                          const std::function<bool(State)>& is_goal,
                                          bool want_path);

/// For rules without a state: `entry` at the starts, and `price` more with each move.
void flood_costs(TabledRules& rules, std::span<const State> starts, Cost entry, Cost price,
                 CellValues& costs);

/// For reversible rules without a state. Gives the size of each region.
std::vector<Number> flood_regions(TabledRules& rules, CellValues& numbers);

}  // namespace gridproof::language
