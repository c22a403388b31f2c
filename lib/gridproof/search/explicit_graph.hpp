#pragma once

#include <vector>

#include "gridproof/graph/move_graph.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// All that can be reached in a puzzle, built as a BGL graph. Rules that use the time get each
/// state's best cost. It is a puzzle itself, whose states are its vertices.
class ExplicitGraph final : public Puzzle {
 public:
  /// This vertex is no state, and has an edge to each start.
  static constexpr Vertex origin = 0;

  /// `source` must outlive it.
  explicit ExplicitGraph(Puzzle& source);

  [[nodiscard]] const MoveGraph& graph() const { return graph_; }
  [[nodiscard]] Vertex size() const { return num_vertices(graph_); }
  /// In the source.
  [[nodiscard]] State state_of(Vertex vertex) const { return states_[vertex]; }
  std::vector<Vertex> goals();

  const Successors& starts() override { return starts_; }
  void add_moves(State vertex, Cost time, Successors& moves) override;
  bool is_goal(State vertex) override { return source_.is_goal(states_[vertex]); }
  [[nodiscard]] Place place(State vertex) const override { return graph_[vertex]; }
  const std::vector<Cell>* goal_cells() override { return source_.goal_cells(); }

 private:
  Puzzle& source_;
  Holding held_;
  std::vector<State> states_;
  MoveGraph graph_;
  Successors starts_;
};

}  // namespace gridproof
