#pragma once

#include <optional>
#include <vector>

#include "gridproof/graph/state_graph.hpp"

namespace gridproof {

/// A biconnected component that a route must cross, from one cell to another.
struct Block {
  std::vector<Cell> cells;
  Cell entry;
  Cell exit;
};

/// The blocks of more than one edge that lie between two vertices of a symmetric graph. Every
/// simple route crosses each of them once, and uses nothing else but bridges, so their counts
/// multiply. Absent if there is no route. O(V + E).
std::optional<std::vector<Block>> blocks_between(const StateGraph& graph, Vertex start,
                                                 Vertex goal);

}  // namespace gridproof
