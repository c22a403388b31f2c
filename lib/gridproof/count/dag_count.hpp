#pragma once

#include <cstddef>
#include <vector>

#include "gridproof/core/rules.hpp"
#include "gridproof/count/arithmetic.hpp"

namespace gridproof {

/// Counts paths through a graph whose vertices are numbered in topological order, in O(V + E)
/// additions. The counts lie in a ring as long as the longest edge, so memory follows the frontier,
/// and a count that takes such an edge just stays where it is.
template <class Arithmetic>
class DagCount {
 public:
  DagCount(Arithmetic arithmetic, std::size_t longest_edge)
      : arithmetic_(arithmetic), ring_(longest_edge) {}

  /// Starts one more path at the vertex that comes next.
  void add_start() { arithmetic_.add(ring_[slot_], arithmetic_.one()); }

  /// Moves the counts on from the vertices `first` up to `last`. A path is lost at a vertex that
  /// `is_blocked`. One sweep must go on where the one before has stopped.
  template <class Graph, class IsBlocked>
  [[gnu::flatten]] void sweep(const Graph& graph, State first, State last, IsBlocked is_blocked) {
    const Arithmetic arithmetic = arithmetic_;
    const std::size_t size = ring_.size();
    Number* const ring = ring_.data();
    std::size_t slot = slot_;
    for (State vertex = first; vertex < last; ++vertex, slot = slot + 1 == size ? 0 : slot + 1) {
      bool stays = false;
      if (!is_blocked(vertex)) {
        auto edge = out_edges(vertex, graph).first;
#pragma GCC unroll 2
        for (auto left = out_degree(vertex, graph); left > 0; --left, ++edge) {
          const std::size_t span = target(*edge, graph) - vertex;
          stays = stays || span == size;
          if (span != size) {
            arithmetic.add(ring[slot + span < size ? slot + span : slot + span - size], ring[slot]);
          }
        }
      }
      if (!stays) arithmetic.clear(ring[slot]);
    }
    slot_ = slot;
  }

  /// The paths that have come so far to the vertex `ahead` places after the next.
  [[nodiscard]] mpz_class ways(std::size_t ahead = 0) const {
    return arithmetic_.exact(ring_[(slot_ + ahead) % ring_.size()]);
  }

 private:
  using Number = typename Arithmetic::Number;

  Arithmetic arithmetic_;
  std::vector<Number> ring_;
  std::size_t slot_ = 0;
};

/// Calls `count` with the arithmetic for a modulus, of which 0 means none.
template <class Count>
mpz_class with_arithmetic(std::uint64_t modulus, Count count) {
  return modulus == 0 ? count(BigArithmetic{}) : count(ModularArithmetic{modulus});
}

}  // namespace gridproof
