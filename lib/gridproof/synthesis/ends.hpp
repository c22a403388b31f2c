#pragma once

#include "gridproof/synthesis/recipe.hpp"
#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {

struct Ends {
  Point start;
  Point goal;
};

/// The cell of an end that the sizes decide, if it lies on the board.
std::optional<Point> fixed_cell(const Workbench& bench, const End& end);

/// Ends that suit the description: `wanted` if it can, or else by `placement`.
Ends choose_ends(Workbench& bench, Placement placement, std::optional<Ends> wanted = {});

/// Puts all the markers on the board, those of the ends first.
void place_markers(Workbench& bench, Ends ends, bool has_many_starts);
/// Sets the `point` variables that are ends: those of the case and the first query to `first`.
void assign_ends(Workbench& bench, Ends first, Placement placement);

}  // namespace gridproof::language
