#pragma once

#include <span>
#include <vector>

#include "gridproof/graph/state_graph.hpp"
#include "gridproof/rules/ends.hpp"
#include "gridproof/rules/puzzle_rules.hpp"

namespace gridproof {

/// The states that an explicit graph holds, in order: every open cell or, under layered rules, the
/// states that some start of `queries` can reach.
std::vector<State> graph_states(const PuzzleRules& rules, std::span<const Query> queries,
                                const MemoryBudget& memory);

/// One explicit graph for all of `queries`. Its vertices are sorted by place.
StateGraph build_puzzle_graph(const Terrain& terrain, std::span<const Query> queries,
                              const MemoryBudget& memory);

/// A query in terms of the vertices of such a graph.
Ends vertex_ends(const StateGraph& graph, const Terrain& terrain, const Query& query);

}  // namespace gridproof
