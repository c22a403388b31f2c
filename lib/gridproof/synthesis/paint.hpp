#pragma once

#include <vector>

#include "gridproof/synthesis/palette.hpp"

namespace gridproof::language {

/// Fills a layer with a random pattern. The board also gets its border and its markers. Gives the
/// two ends of the pattern's corridor, if it has one that no marker has taken.
std::vector<Point> paint(Workbench& bench, std::size_t layer, const Palette& palette);

}  // namespace gridproof::language
