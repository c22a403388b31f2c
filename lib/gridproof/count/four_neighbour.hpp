#pragma once

#include <gmpxx.h>

#include "gridproof/core/case.hpp"
#include "gridproof/count/options.hpp"

namespace gridproof {

/// Counts the simple routes of the four moves from one start to one goal, block by block. The
/// result is yet to be reduced by the modulus.
mpz_class count_four_neighbour(const Puzzle& puzzle, const CountOptions& options);

}  // namespace gridproof
