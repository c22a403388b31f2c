#pragma once

#include <vector>

#include "gridproof/search/explicit_graph.hpp"

namespace gridproof {

/// What BGL's stock algorithms find on the explicit graph, which defines every result. Each is
/// worked out when it is first asked for. A question that has no answer throws a ValueError.
class GraphRoutes {
 public:
  /// Picks edges by their index.
  using EdgeSet = std::vector<bool>;

  explicit GraphRoutes(Puzzle& puzzle) : graph_(puzzle), scoring_(puzzle.scoring()) {}

  ExplicitGraph& graph() { return graph_; }
  /// By vertex.
  const std::vector<Cost>& costs();
  /// On a best route. A start is its own parent.
  [[nodiscard]] Vertex parent(Vertex vertex) const {
    return parents_[vertex] == ExplicitGraph::origin ? vertex : parents_[vertex];
  }
  /// The goals of the best cost.
  std::vector<Vertex> best_goals();
  /// The edges that lie on a best route. Where only the worst move counts, any that is no worse
  /// will do.
  EdgeSet best_edges();
  [[nodiscard]] EdgeSet all_edges() const { return EdgeSet(num_edges(graph_.graph()), true); }
  /// `complaint` is the message for a cycle.
  [[nodiscard]] std::vector<Vertex> topological_order(const EdgeSet& edges,
                                                      const char* complaint) const;
  /// Of the source, each once.
  std::vector<State> states_on_best();

  static constexpr const char* cyclic_best = "the best routes have a cycle, so they are endless";

 private:
  ExplicitGraph graph_;
  Scoring scoring_;
  std::vector<Cost> costs_;
  std::vector<Vertex> parents_;
};

}  // namespace gridproof
