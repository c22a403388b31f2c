#pragma once

#include <gmpxx.h>

#include "gridproof/core/case.hpp"
#include "gridproof/count/options.hpp"

namespace gridproof {

/// Counts the routes of right and down moves from one start to one goal. It builds no graph, as the
/// tiles are in topological order already. The result is yet to be reduced by the modulus.
mpz_class count_right_down(const Puzzle& puzzle, const CountOptions& options);

}  // namespace gridproof
