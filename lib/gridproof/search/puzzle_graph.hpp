#pragma once

#include <limits>
#include <utility>

#include <boost/iterator/counting_iterator.hpp>

#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// A puzzle as a BGL IncidenceGraph that holds only the edges of the last vertex asked for, which
/// is all that BGL's searches look at. One more vertex, `origin`, has an edge to each start.
class PuzzleGraph : public IncidenceTraits {
 public:
  static constexpr State origin = std::numeric_limits<State>::max();

  using edge_descriptor = const Successor*;
  using out_edge_iterator = boost::counting_iterator<const Successor*>;

  /// With `known`, edges that cannot improve on it may be missing.
  explicit PuzzleGraph(Puzzle& puzzle, const Survey* known = nullptr)
      : puzzle_(puzzle), known_(known) {}

  /// Says what it costs to reach the vertex that comes next.
  void set_time(Cost time) { time_ = time; }

  friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(State state,
                                                                   const PuzzleGraph& graph) {
    const Successors& moves = graph.moves_from(state);
    return {moves.data(), moves.data() + moves.size()};
  }
  friend std::size_t out_degree(State state, const PuzzleGraph& graph) {
    return graph.moves_from(state).size();
  }
  friend State source(const Successor* /*edge*/, const PuzzleGraph& graph) { return graph.source_; }
  friend State target(const Successor* edge, const PuzzleGraph& /*graph*/) { return edge->state; }

 private:
  const Successors& moves_from(State state) const {
    source_ = state;
    if (state == origin) return puzzle_.starts();
    moves_.clear();
    known_ != nullptr ? puzzle_.add_useful_moves(state, time_, *known_, moves_)
                      : puzzle_.add_moves(state, time_, moves_);
    return moves_;
  }

  Puzzle& puzzle_;
  const Survey* known_;
  Cost time_ = 0;
  mutable State source_ = origin;
  mutable Successors moves_;
};

}  // namespace gridproof
