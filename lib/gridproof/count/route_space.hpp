#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// A graph whose paths between `ends` are the routes of one kind. No two paths give the same
/// sequence of cells.
struct RouteSpace {
  StateGraph graph;
  Ends ends;
  /// The vertices are in topological order, and a goal can be reached from each.
  bool is_dag = false;
  /// Otherwise a path may not use two vertices of the same spot.
  std::vector<std::uint32_t> spots = {};
  bool has_shared_spots = false;
  /// Every edge has its opposite.
  bool is_symmetric = false;
};

/// The edges that lie on a best route. Where those form a loop, routes repeat no state.
RouteSpace shortest_route_space(Puzzle& puzzle);
/// The whole graph, with a spot for each cell.
RouteSpace simple_route_space(Puzzle& puzzle);
RouteSpace simple_route_space(const Terrain& terrain, const Ends& ends, bool is_symmetric,
                              const MemoryBudget& memory);

}  // namespace gridproof
