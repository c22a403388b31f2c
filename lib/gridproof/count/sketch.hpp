#pragma once

#include <vector>

#include "gridproof/core/budget.hpp"
#include "gridproof/graph/state_graph.hpp"

namespace gridproof {

/// A graph with its ends, in a form that is easy to cut down.
struct Sketch {
  std::vector<Place> places = {};
  /// By source.
  std::vector<WeightedEdge> edges = {};
  std::vector<Vertex> starts = {};
  std::vector<Vertex> goals = {};

  /// Only these vertices, numbered in this order.
  [[nodiscard]] Sketch restricted_to(const std::vector<Vertex>& kept) const;
  /// One in which each sequence of cells is one path at most, by the subset construction. With
  /// `merges_stays`, a move that stays on its cell adds none to the sequence.
  [[nodiscard]] Sketch unambiguous(bool merges_stays, Budget& budget) &&;
};

}  // namespace gridproof
