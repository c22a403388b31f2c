#pragma once

#include <cstdint>

#include <gmpxx.h>

#include "gridproof/core/board.hpp"
#include "gridproof/count/options.hpp"

namespace gridproof {

/// The widest board whose frontier fits in one word.
inline constexpr int widest_frontier = 31;
/// The most frontier states, summed over the cells, that a count may pass through.
inline constexpr std::uint64_t most_frontier_work = 20'000'000'000;

/// Counts the simple four-neighbour routes between two different open cells, by a frontier (plug)
/// dynamic programme along the rows. The board holds `.` and `#` and is 2 to `widest_frontier`
/// wide. Time and memory grow about threefold with each open column.
mpz_class count_by_frontier(const Board& board, Cell start, Cell goal, const CountOptions& options);

}  // namespace gridproof
