#pragma once

#include <vector>

#include "gridproof/count/options.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// No route, the only one, or two that differ. It takes linear time, except for simple routes under
/// rules with a state or one-way moves.
std::vector<Route> witness_routes(Puzzle& puzzle, RouteKind kind);

}  // namespace gridproof
