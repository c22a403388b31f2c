#pragma once

#include <cstdint>
#include <set>
#include <string_view>

#include "gridproof/core/memory.hpp"
#include "gridproof/core/ruleset.hpp"

namespace gridproof {

enum class GraphKind { automatic, explicit_graph, lazy };
enum class Algorithm { automatic, bfs, bidirectional, dijkstra, astar };

struct SearchOptions {
  GraphKind graph = GraphKind::automatic;
  Algorithm algorithm = Algorithm::automatic;
  MemoryBudget memory = {};
  bool want_routes = false;
};

/// What the searches did, summed over all of them.
struct SearchStats {
  std::set<std::string_view> graphs;
  std::set<std::string_view> algorithms;
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  std::uint64_t explored = 0;
  double build_seconds = 0;
  double search_seconds = 0;
};

/// Throws a Refusal if the options would give a wrong cost under `rules`.
void require_sound(const SearchOptions& options, const Ruleset& rules);

/// Whether the options come down to the explicit graph.
bool needs_explicit_graph(const SearchOptions& options, const Ruleset& rules);

}  // namespace gridproof
