#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "gridproof/graph/state_graph.hpp"

namespace gridproof {

/// A graph with one more vertex, `origin()`, that has an edge to each of several sources. BGL's A*
/// takes a single source, and a CSR graph cannot be given one.
template <class Graph>
class FromSources : public IncidenceTraits {
  using InnerIterator = typename boost::graph_traits<Graph>::out_edge_iterator;

 public:
  struct edge_descriptor {
    State source = 0;
    Step step;

    bool operator==(const edge_descriptor& other) const {
      return source == other.source && step.target == other.step.target;
    }
  };

  class out_edge_iterator
      : public boost::iterator_facade<out_edge_iterator, edge_descriptor, std::forward_iterator_tag,
                                      edge_descriptor> {
   public:
    out_edge_iterator() = default;
    out_edge_iterator(const Graph& graph, State source, InnerIterator inner, const Step* link)
        : graph_(&graph), source_(source), inner_(inner), link_(link) {}

   private:
    friend boost::iterator_core_access;
    [[nodiscard]] edge_descriptor dereference() const {
      if (link_ != nullptr) return {source_, *link_};
      return {source_, {target(*inner_, *graph_), weight(*inner_, *graph_)}};
    }
    [[nodiscard]] bool equal(const out_edge_iterator& other) const {
      return link_ == other.link_ && inner_ == other.inner_;
    }
    void increment() { link_ != nullptr ? void(++link_) : void(++inner_); }

    const Graph* graph_ = nullptr;
    State source_ = 0;
    InnerIterator inner_{};
    const Step* link_ = nullptr;  // Set for the edges of the origin.
  };

  FromSources(const Graph& graph, std::span<const Step> sources)
      : graph_(&graph), sources_(sources), origin_(static_cast<State>(num_vertices(graph))) {}

  [[nodiscard]] State origin() const { return origin_; }

  friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(State state,
                                                                   const FromSources& view) {
    const Graph& graph = *view.graph_;
    if (state == view.origin_) {
      const Step* const links = view.sources_.data();
      return {{graph, state, {}, links}, {graph, state, {}, links + view.sources_.size()}};
    }
    const auto [first, last] = out_edges(state, graph);
    return {{graph, state, first, nullptr}, {graph, state, last, nullptr}};
  }
  friend std::size_t out_degree(State state, const FromSources& view) {
    return state == view.origin_ ? view.sources_.size() : out_degree(state, *view.graph_);
  }
  friend State source(const edge_descriptor& edge, const FromSources& /*view*/) {
    return edge.source;
  }
  friend State target(const edge_descriptor& edge, const FromSources& /*view*/) {
    return edge.step.target;
  }

 private:
  const Graph* graph_;
  std::span<const Step> sources_;
  State origin_;
};

}  // namespace gridproof
