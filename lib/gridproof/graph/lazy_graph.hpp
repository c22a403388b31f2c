#pragma once

#include <bit>
#include <cstddef>
#include <utility>

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/iterator_facade.hpp>

#include "gridproof/core/rules.hpp"

namespace gridproof {

/// The member types that BGL asks of a directed IncidenceGraph whose vertices are states.
struct IncidenceTraits {
  using vertex_descriptor = State;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;
  using degree_size_type = std::size_t;
};

struct LazyEdge {
  State source = 0;
  unsigned move = 0;

  friend bool operator==(const LazyEdge&, const LazyEdge&) = default;
};

/// Runs through the set bits of a move mask.
class MoveIterator
    : public boost::iterator_facade<MoveIterator, LazyEdge, std::forward_iterator_tag, LazyEdge> {
 public:
  MoveIterator() = default;
  MoveIterator(State source, MoveMask moves) : source_(source), moves_(moves) {}

 private:
  friend boost::iterator_core_access;
  [[nodiscard]] LazyEdge dereference() const {
    return {source_, static_cast<unsigned>(std::countr_zero(moves_))};
  }
  [[nodiscard]] bool equal(const MoveIterator& other) const { return moves_ == other.moves_; }
  void increment() { moves_ &= moves_ - 1; }

  State source_ = 0;
  MoveMask moves_ = 0;
};

/// Rules as a BGL IncidenceGraph that stores nothing: edges are worked out when asked for.
template <Rules R>
class LazyGraph : public IncidenceTraits {
 public:
  using edge_descriptor = LazyEdge;
  using out_edge_iterator = MoveIterator;

  explicit LazyGraph(R rules) : rules_(std::move(rules)) {}

  [[nodiscard]] const R& rules() const { return rules_; }
  Place operator[](State state) const { return rules_.place(state); }

  friend std::pair<MoveIterator, MoveIterator> out_edges(State state, const LazyGraph& graph) {
    return {{state, graph.rules_.moves(state)}, {state, 0}};
  }
  friend std::size_t out_degree(State state, const LazyGraph& graph) {
    return static_cast<std::size_t>(std::popcount(graph.rules_.moves(state)));
  }
  friend State source(LazyEdge edge, const LazyGraph& /*graph*/) { return edge.source; }
  friend State target(LazyEdge edge, const LazyGraph& graph) {
    return graph.rules_.step(edge.source, edge.move).target;
  }
  friend Weight weight(LazyEdge edge, const LazyGraph& graph) {
    return graph.rules_.step(edge.source, edge.move).weight;
  }
  /// A bound on the vertex numbers; many of them stand for walls.
  friend std::size_t num_vertices(const LazyGraph& graph) { return graph.rules_.state_count(); }

 private:
  R rules_;
};

}  // namespace gridproof
