#pragma once

#include <span>

#include "gridproof/generate/case_source.hpp"
#include "gridproof/synthesis/reads.hpp"
#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {

/// The most cells that are written out for one case, whatever the judge allows.
inline constexpr double most_generated_cells = 16e6;

/// Gives the board sides near `wanted` that keep the limits and the promises about sizes alone.
/// False if it finds none.
bool fit_sides(Workbench& bench, std::span<const Condition> conditions, gridproof::Shape wanted,
               FixedSides fixed);

/// Whether a side could be no longer.
bool has_longest_side(Workbench& bench, std::span<const Condition> conditions);

}  // namespace gridproof::language
