#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/count/options.hpp"
#include "gridproof/graph/state_graph.hpp"
#include "gridproof/rules/ends.hpp"

namespace gridproof {

/// A graph whose paths between `ends` are the routes of one kind. A layer follows from the cells
/// before it, so two paths never give the same sequence of cells.
struct RouteSpace {
  StateGraph graph;
  Ends ends;
  /// The vertices are in topological order, and a goal can be reached from each.
  bool is_dag = false;
  /// Otherwise a path may not use two vertices of the same spot.
  std::vector<std::uint32_t> spots = {};
  /// Every edge has its opposite.
  bool is_symmetric = false;
};

/// The edges that lie on a cheapest route. Where free moves form a loop, routes repeat no state.
RouteSpace shortest_route_space(const Puzzle& puzzle, const MemoryBudget& memory);
/// The whole graph, with a spot for each cell.
RouteSpace simple_route_space(const Puzzle& puzzle, const MemoryBudget& memory);

/// The rules without their prices, which do not bear on simple routes.
Ruleset without_prices(Ruleset rules);

}  // namespace gridproof
