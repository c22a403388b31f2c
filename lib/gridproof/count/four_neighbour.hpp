#pragma once

#include <gmpxx.h>

#include "gridproof/count/options.hpp"
#include "gridproof/search/walkway.hpp"

namespace gridproof {

/// Counts the simple routes of the four moves from one start to one goal, block by block. The
/// result is yet to be reduced by the modulus.
mpz_class count_four_neighbour(const Walkway& walkway, TileIndex start, TileIndex goal,
                               const CountOptions& options);

}  // namespace gridproof
