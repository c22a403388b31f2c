#pragma once

#include <cstdint>
#include <set>
#include <string_view>

namespace gridproof {

enum class GraphKind {
  automatic,
  explicit_graph,
  lazy,
  /// The explicit graph, with nothing but BGL's stock searches. It defines every result.
  reference,
  /// Where rules use the time, the graph in which that is a part of the state.
  timed,
};
enum class Algorithm { automatic, bfs, bidirectional, dijkstra, astar };

/// What the searches did, summed over all of them.
struct SearchStats {
  std::set<std::string_view> graphs;
  std::set<std::string_view> algorithms;
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  std::uint64_t explored = 0;
  double build_seconds = 0;
  double search_seconds = 0;
  /// What finding the size of the graph took.
  double measure_seconds = 0;
};

struct SearchOptions {
  GraphKind graph = GraphKind::automatic;
  Algorithm algorithm = Algorithm::automatic;
  bool want_routes = false;
  SearchStats* stats = nullptr;
};

}  // namespace gridproof
