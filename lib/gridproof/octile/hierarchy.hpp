#pragma once

#include <limits>
#include <span>
#include <vector>

#include "gridproof/graph/state_graph.hpp"

namespace gridproof {

inline constexpr Vertex no_vertex = std::numeric_limits<Vertex>::max();

/// An edge that may stand for a chain of others. It repeats its target, so that a search finds all
/// it needs in one place.
struct Shortcut {
  Vertex target = 0;
  /// The contracted vertex that it bridges, if any.
  Vertex via = no_vertex;
  Cost weight = 0;
};

using ShortcutGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Shortcut,
                                       boost::no_property, Vertex, Vertex>;

/// A partial contraction hierarchy of a symmetric graph. A vertex is contracted only if bridging it
/// adds no more edges than it takes away: corridors and dead ends vanish, a maze wholly, and what
/// is too dense to pay stays as the core.
///
/// A shortest route climbs from its start, crosses the core and descends to its goal.
class Hierarchy {
 public:
  explicit Hierarchy(const StateGraph& graph);

  /// From each contracted vertex to those that outlasted it, and both ways within the core.
  [[nodiscard]] const ShortcutGraph& graph() const { return graph_; }
  [[nodiscard]] std::span<const Shortcut> edges_of(Vertex vertex) const {
    const auto [first, last] = out_edges(vertex, graph_);
    return first == last ? std::span<const Shortcut>()
                         : std::span(&graph_[*first], out_degree(vertex, graph_));
  }
  [[nodiscard]] bool is_core(Vertex vertex) const { return is_core_[vertex]; }
  /// In the order of their contraction.
  [[nodiscard]] const std::vector<Vertex>& contracted() const { return contracted_; }

  /// Appends the original vertices after `from`, up to its neighbour `to`.
  void unpack(Vertex from, Vertex to, std::vector<Vertex>& path) const;

 private:
  std::vector<bool> is_core_;
  std::vector<Vertex> contracted_;
  ShortcutGraph graph_;
};

}  // namespace gridproof
