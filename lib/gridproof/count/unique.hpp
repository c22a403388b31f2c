#pragma once

#include <vector>

#include "gridproof/core/case.hpp"
#include "gridproof/count/options.hpp"

namespace gridproof {

/// No route, the only one, or two that differ. It takes linear time, except for simple routes under
/// keys, broken walls or one-way moves.
std::vector<Route> witness_routes(const Puzzle& puzzle, RouteKind kind,
                                  const MemoryBudget& memory = {});

}  // namespace gridproof
