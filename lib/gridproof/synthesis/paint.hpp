#pragma once

#include "gridproof/synthesis/ends.hpp"

namespace gridproof::language {

/// Gives all the cells of a layer one value.
void fill_layer(Instance& instance, std::size_t layer, const Value& value);

/// Fills a layer with the walls and the ground of a recipe, flipped or transposed at random. The
/// board also gets its border. Gives the two ends of the pattern's corridor, if it has one.
std::optional<Ends> paint(Workbench& bench, std::size_t layer, const Recipe& recipe);

}  // namespace gridproof::language
