#pragma once

#include "gridproof/results/routes.hpp"

namespace gridproof::language {

/// Each free cell with the number of its region. Regions are numbered in the order of their first
/// cells. Throws a ValueError if a move cannot be taken back.
CellCosts find_regions(Model& model);

}  // namespace gridproof::language
