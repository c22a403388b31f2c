#pragma once

#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// BGL's own Dijkstra or A*, with a heap. A* takes the bound that the properties prove, or else
/// zero. Throws a Refusal where a move can improve a route.
Outcome best_first(Puzzle& puzzle, Algorithm algorithm, SearchObserver* observer = nullptr);

}  // namespace gridproof
