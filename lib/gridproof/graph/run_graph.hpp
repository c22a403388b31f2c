#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "gridproof/graph/lazy_graph.hpp"
#include "gridproof/rules/terrain.hpp"

namespace gridproof {

/// The straight runs of open cells on a terrain with the four moves, as a BGL IncidenceGraph. Two
/// runs are joined where they cross, so each edge is one turn and breadth-first search finds the
/// fewest. A run is named by any of its tiles and its axis; marks must treat all its names alike.
class RunGraph : public IncidenceTraits {
 public:
  static State run_through(TileIndex index, unsigned axis) { return index << 1U | axis; }
  static TileIndex tile_of(State run) { return run >> 1U; }
  /// 0 along a row, 1 along a column.
  static unsigned axis_of(State run) { return run & 1U; }

  struct edge_descriptor {
    State source = 0;
    State target = 0;

    friend bool operator==(const edge_descriptor&, const edge_descriptor&) = default;
  };

  class out_edge_iterator
      : public boost::iterator_facade<out_edge_iterator, edge_descriptor, std::forward_iterator_tag,
                                      edge_descriptor> {
   public:
    out_edge_iterator() = default;
    out_edge_iterator(edge_descriptor edge, State stride) : edge_(edge), stride_(stride) {}

   private:
    friend boost::iterator_core_access;
    [[nodiscard]] edge_descriptor dereference() const { return edge_; }
    [[nodiscard]] bool equal(const out_edge_iterator& other) const {
      return edge_.target == other.edge_.target;
    }
    void increment() { edge_.target += stride_; }

    edge_descriptor edge_;
    State stride_ = 0;
  };

  explicit RunGraph(const Terrain& terrain)
      : tiles_(terrain.tiles()), strides_{1, terrain.index({1, 0}) - terrain.index({0, 0})} {}

  /// Calls `visit` with every name of `run`.
  template <class Visit>
  void for_each_name(State run, Visit visit) const {
    const State stride = 2 * strides_[axis_of(run)];
    for (State name = run; is_open(name); name += stride) visit(name);
    for (State name = run - stride; is_open(name); name -= stride) visit(name);
  }

  friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(State run,
                                                                   const RunGraph& graph) {
    const State stride = 2 * graph.strides_[axis_of(run)];
    State first = run ^ 1U;
    State last = first + stride;
    while (graph.is_open(first - stride)) first -= stride;
    while (graph.is_open(last)) last += stride;
    return {{{run, first}, stride}, {{run, last}, stride}};
  }
  friend std::size_t out_degree(State run, const RunGraph& graph) {
    const auto [first, last] = out_edges(run, graph);
    return static_cast<std::size_t>(std::distance(first, last));
  }
  friend State source(edge_descriptor edge, const RunGraph& /*graph*/) { return edge.source; }
  friend State target(edge_descriptor edge, const RunGraph& /*graph*/) { return edge.target; }

 private:
  [[nodiscard]] bool is_open(State name) const { return !is_closed(tiles_[tile_of(name)]); }

  const Tile* tiles_;
  std::array<TileIndex, 2> strides_;
};

}  // namespace gridproof
