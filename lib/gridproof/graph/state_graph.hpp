#pragma once

#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/iterator/transform_iterator.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/memory.hpp"
#include "gridproof/graph/lazy_graph.hpp"
#include "gridproof/graph/sorted_graph.hpp"

namespace gridproof {

struct Arc {
  Weight weight = 0;
};

/// The explicit graph of any puzzle: `graph[vertex]` is a `Place` and `graph[edge]` an `Arc`.
using StateGraph =
    boost::compressed_sparse_row_graph<boost::directedS, Place, Arc, boost::no_property,
                                       std::uint32_t, std::uint32_t>;
using Vertex = StateGraph::vertex_descriptor;
using Edge = StateGraph::edge_descriptor;

inline Weight weight(Edge edge, const StateGraph& graph) { return graph[edge].weight; }

/// What a graph of this size takes while it is built.
inline std::uint64_t graph_bytes(std::uint64_t states, std::uint64_t vertices,
                                 std::uint64_t edges) {
  return states * sizeof(Vertex) + vertices * (sizeof(Place) + 2 * sizeof(Vertex)) +
         edges * (sizeof(Vertex) + sizeof(Arc));
}

namespace detail {

/// Runs through the moves of a list of states, so that the graph needs no list of its edges.
template <Rules R>
class MoveCursor : public boost::iterator_facade<MoveCursor<R>, std::pair<Vertex, Step>,
                                                 std::input_iterator_tag, std::pair<Vertex, Step>> {
 public:
  MoveCursor(const R& rules, std::span<const State> states, Vertex vertex)
      : rules_(&rules), states_(states), vertex_(vertex) {
    find_moves();
  }

 private:
  friend boost::iterator_core_access;
  [[nodiscard]] std::pair<Vertex, Step> dereference() const {
    return {vertex_,
            rules_->step(states_[vertex_], static_cast<unsigned>(std::countr_zero(moves_)))};
  }
  [[nodiscard]] bool equal(const MoveCursor& other) const {
    return moves_ == other.moves_ && vertex_ == other.vertex_;
  }
  void increment() {
    moves_ &= moves_ - 1;
    if (moves_ != 0) return;
    ++vertex_;
    find_moves();
  }
  void find_moves() {
    for (; vertex_ < states_.size(); ++vertex_) {
      moves_ = rules_->moves(states_[vertex_]);
      if (moves_ != 0) return;
    }
  }

  const R* rules_;
  std::span<const State> states_;
  Vertex vertex_;
  MoveMask moves_ = 0;
};

}  // namespace detail

/// The graph whose vertex v is `states[v]`. Every legal move from those states must lead to another
/// of them. Throws a LimitError, before it allocates, if the graph would not fit. O(V + E).
template <Rules R>
StateGraph build_state_graph(const R& rules, std::span<const State> states,
                             const MemoryBudget& memory = {}) {
  std::uint64_t edge_count = 0;
  for (const State state : states) {
    edge_count += static_cast<unsigned>(std::popcount(rules.moves(state)));
  }
  memory.require(graph_bytes(rules.state_count(), states.size(), edge_count), "the explicit graph");
  if (edge_count > std::numeric_limits<std::uint32_t>::max()) {
    throw LimitError("expected an explicit graph of fewer than 2^32 edges, found more");
  }

  const auto vertex_count = static_cast<Vertex>(states.size());
  const bool is_sparse = 64 * states.size() < rules.state_count();
  ZeroedArray<Vertex> vertex_of(rules.state_count(), is_sparse ? Density::sparse : Density::dense);
  for (Vertex vertex = 0; vertex < vertex_count; ++vertex) vertex_of[states[vertex]] = vertex;

  const auto to_pair = [&](const auto& move) {
    return std::pair(move.first, vertex_of[move.second.target]);
  };
  const auto to_arc = [](const auto& move) { return Arc{move.second.weight}; };
  const detail::MoveCursor<R> first(rules, states, 0);
  const detail::MoveCursor<R> last(rules, states, vertex_count);
  auto graph = graph_of_sorted_edges<StateGraph>(
      boost::make_transform_iterator(first, to_pair), boost::make_transform_iterator(last, to_pair),
      boost::make_transform_iterator(first, to_arc), vertex_count,
      static_cast<std::uint32_t>(edge_count));
  for (Vertex vertex = 0; vertex < vertex_count; ++vertex) {
    graph[vertex] = rules.place(states[vertex]);
  }
  return graph;
}

/// The graph of all the states of `rules`, each its own vertex.
template <Rules R>
StateGraph build_state_graph(const R& rules) {
  std::vector<State> states(rules.state_count());
  std::iota(states.begin(), states.end(), State{0});
  return build_state_graph(rules, states);
}

/// An edge of a graph that does not come straight from rules.
struct WeightedEdge {
  Vertex source = 0;
  Vertex target = 0;
  Weight weight = 0;
};

/// The edges may come in any order; those of one vertex keep theirs.
StateGraph make_state_graph(std::span<const Place> places, std::span<const WeightedEdge> edges);
/// The same vertices with every edge turned round.
StateGraph reversed(const StateGraph& graph);

}  // namespace gridproof
