#pragma once

#include "grid/outline.hpp"

namespace gridproof::grid {

/// A board whose cells have their meaning.
struct GridCase {
  Settings settings;
  Size size;
  /// In reading order.
  std::string symbols;
  std::vector<Cell> starts = {};
  std::vector<Cell> goals = {};
  /// Of each cell, where one has more than a digit.
  std::vector<Cost> prices = {};
};

/// The symbol that `gen` writes for open ground, and that stands in for any other.
char open_symbol(const Settings& settings);

/// Gives each cell within `outline` its meaning, and finds the ends. A cell that is no ASCII
/// character gets one as a stand-in. Refuses a cell that nothing explains.

GridCase make_grid_case(const Passage& passage, const CellTable& table, const Outline& outline,
                        const Legend& legend, const Settings& settings);

/// The cells that `choice` names on a board of ASCII symbols.
std::vector<Cell> locate_on_map(const TextReader& reader, Position where, const GridCase& map,
                                const EndChoice& choice);

}  // namespace gridproof::grid
