#pragma once

#include "gridproof/generate/shape.hpp"
#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {

/// The most cells that are written out for one case, whatever the judge allows.
inline constexpr double most_generated_cells = 16e6;

/// Gives the board sides near `wanted` that keep the limits and the promises about sizes alone.
/// False if it finds none.
bool fit_sides(Workbench& bench, gridproof::Shape wanted, FixedSides fixed);

/// Whether a side could be no longer.
bool has_longest_side(Workbench& bench);

}  // namespace gridproof::language
