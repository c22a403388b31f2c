#pragma once

#include <gmpxx.h>

#include "gridproof/count/options.hpp"
#include "gridproof/search/walkway.hpp"

namespace gridproof {

/// Counts the routes of right and down moves from one start to one goal. It builds no graph, as the
/// tiles are in topological order already. The result is yet to be reduced by the modulus.
mpz_class count_right_down(const Walkway& walkway, TileIndex start_tile, TileIndex goal_tile,
                           const CountOptions& options);

}  // namespace gridproof
