#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include <boost/graph/astar_search.hpp>
#include <boost/property_map/function_property_map.hpp>

#include "gridproof/octile/hierarchy.hpp"

namespace gridproof {

/// What a climb does with a vertex that it has settled.
enum class Then { go_on, go_no_farther, stop };

/// BGL's A* on a hierarchy, in the form that keeps its keys in the heap. One object serves many
/// searches, each of which costs only what it touches.
class Climb {
 public:
  static constexpr Cost unreached = std::numeric_limits<Cost>::max();

  explicit Climb(const Hierarchy& hierarchy)
      : hierarchy_(hierarchy),
        origin_(num_vertices(hierarchy.graph())),
        keys_(origin_ + 1, unreached),
        parents_(origin_ + 1),
        is_settled_(origin_ + 1) {}

  /// Shows `on_settled(vertex)` each vertex, by distance plus `bound(vertex)`, which must be
  /// consistent.
  template <class Bound, class OnSettled>
  [[gnu::flatten]] void run(std::span<const Shortcut> sources, const Bound& bound,
                            const OnSettled& on_settled) {
    for (const Vertex vertex : touched_) {
      keys_[vertex] = unreached;
      is_settled_[vertex] = false;
    }
    touched_.clear();
    keys_[origin_] = 0;

    // Among equal estimates, of which a grid has many, the one nearest to the goal goes first.
    const auto heuristic = [&](Vertex vertex) {
      const Cost rest = bound(vertex);
      return (rest << tie_bits) + std::min<Cost>(rest >> 18U, (1U << tie_bits) - 1);
    };
    View view{{}, sources};
    Cost estimate = 0;
    try {
      boost::astar_search_no_init_tree(
          view, origin_, heuristic, Visitor<OnSettled>{{}, this, &view, &on_settled},
          boost::make_iterator_property_map(parents_.begin(), Identity()),
          boost::make_function_property_map<Vertex>(
              [&](Vertex /*vertex*/) -> Cost& { return estimate; }),
          boost::make_iterator_property_map(keys_.begin(), Identity()),
          boost::make_function_property_map<View::edge_descriptor>(
              [](View::edge_descriptor edge) { return edge.second->weight << tie_bits; }),
          std::less<>(), std::plus<>(), unreached, Cost{0});
    } catch (const Stopped&) {  // BGL's way to end a search early.
    }
  }

  [[nodiscard]] bool has_reached(Vertex vertex) const { return keys_[vertex] != unreached; }
  [[nodiscard]] Cost distance(Vertex vertex) const { return keys_[vertex] >> tie_bits; }
  /// A source is its own parent.
  [[nodiscard]] Vertex parent(Vertex vertex) const {
    return parents_[vertex] == origin_ ? vertex : parents_[vertex];
  }

 private:
  using Identity = boost::typed_identity_property_map<Vertex>;
  static constexpr unsigned tie_bits = 14;
  struct Stopped {};

  /// The graph as BGL sees it. The visitor lays out the edges of each vertex as it is taken from
  /// the heap: the sources for the origin, and none for a stale entry.
  struct View : IncidenceTraits {
    using edge_descriptor = std::pair<Vertex, const Shortcut*>;
    struct EdgeFrom {
      Vertex source;
      edge_descriptor operator()(const Shortcut& shortcut) const { return {source, &shortcut}; }
    };
    using out_edge_iterator = boost::transform_iterator<EdgeFrom, const Shortcut*>;

    std::span<const Shortcut> edges;

    friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(Vertex vertex,
                                                                     const View& view) {
      return {{view.edges.data(), {vertex}}, {view.edges.data() + view.edges.size(), {vertex}}};
    }
    friend Vertex source(edge_descriptor edge, const View& /*view*/) { return edge.first; }
    friend Vertex target(edge_descriptor edge, const View& /*view*/) { return edge.second->target; }
  };

  template <class OnSettled>
  struct Visitor : boost::default_astar_visitor {
    Climb* climb;
    View* view;
    const OnSettled* on_settled;

    void discover_vertex(Vertex vertex, const View& /*view*/) const {
      climb->touched_.push_back(vertex);
      if (vertex == climb->origin_) return;
      const std::span<const Shortcut> edges = climb->hierarchy_.edges_of(vertex);
      if (!edges.empty()) __builtin_prefetch(&edges.front()), __builtin_prefetch(&edges.back());
    }
    void examine_vertex(Vertex vertex, const View& /*view*/) const {
      if (vertex == climb->origin_) return;
      const Then next = climb->is_settled_[vertex] ? Then::go_no_farther : (*on_settled)(vertex);
      if (next == Then::stop) throw Stopped();
      climb->is_settled_[vertex] = true;
      view->edges =
          next == Then::go_on ? climb->hierarchy_.edges_of(vertex) : std::span<const Shortcut>();
    }
  };

  const Hierarchy& hierarchy_;
  Vertex origin_;
  std::vector<Cost> keys_;  // Distances, shifted to leave room for the tie-break.
  std::vector<Vertex> parents_;
  std::vector<bool> is_settled_;
  std::vector<Vertex> touched_;
};

/// The bound that makes a climb Dijkstra's algorithm.
inline constexpr auto no_bound = [](Vertex /*vertex*/) { return Cost{0}; };

}  // namespace gridproof
