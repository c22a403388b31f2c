#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <boost/graph/properties.hpp>

#include "gridproof/core/memory.hpp"
#include "gridproof/core/paged_array.hpp"
#include "gridproof/graph/lazy_graph.hpp"
#include "gridproof/rules/walk.hpp"

/// Marks remember which states a search has reached, and how. `link` boils an edge down to what
/// `mark` must store so that `parent` can undo it; a source is its own parent. `claim` marks a
/// state only if it is new, and says whether it was.
namespace gridproof {

using Link = std::uint32_t;

constexpr std::uint32_t all_bits_if(bool condition) {
  return 0U - static_cast<std::uint32_t>(condition);
}

/// For marks whose link is the parent itself.
struct ParentLinks {
  template <class Edge, class Graph>
  static Link link(const Edge& edge, const Graph& graph) {
    return source(edge, graph);
  }
  static Link source_link(State state) { return state; }
};

/// Four bytes a state, in a ZeroedArray or a PagedArray.
template <class Array>
class ParentMarks : public ParentLinks {
 public:
  explicit ParentMarks(Array parents) : parents_(std::move(parents)) {}

  [[nodiscard]] bool has(State state) const { return parents_.get(state) != 0; }
  void mark(State state, Link parent) { parents_[state] = parent + 1; }
  bool claim(State state, Link parent) {
    State& known = parents_[state];
    const bool is_new = known == 0;
    known |= (parent + 1) & all_bits_if(is_new);
    return is_new;
  }
  [[nodiscard]] State parent(State state) const { return parents_.get(state) - 1; }

 private:
  Array parents_;
};

/// For a graph whose size is known.
inline auto dense_marks(std::size_t state_count) {
  return ParentMarks(ZeroedArray<State>(state_count));
}

/// One bit a state, where no path is wanted.
class VisitMarks : public ParentLinks {
 public:
  explicit VisitMarks(Budget& budget) : words_(budget, word_bits / 4) {}

  bool claim(State state, Link /*parent*/) {
    std::uint64_t& word = words_[state / word_bits];
    const std::uint64_t bit = std::uint64_t{1} << state % word_bits;
    return (std::exchange(word, word | bit) & bit) == 0;
  }
  [[nodiscard]] static State parent(State state) { return state; }

 private:
  static constexpr State word_bits = 64;
  PagedArray<std::uint64_t> words_;
};

/// No memory at all, for a plain walk: a reached tile is painted over with a wall that names the
/// move onto it. One test then keeps a search out of both walls and reached cells. The terrain is
/// used up.
template <unsigned MoveCount, Side side>
class PaintMarks {
 public:
  explicit PaintMarks(Terrain& terrain) : tiles_(terrain.tiles()), walk_(terrain) {}

  template <class Graph>
  static Link link(LazyEdge edge, const Graph& /*graph*/) {
    return edge.move;
  }
  static Link source_link(State /*state*/) { return max_moves; }

  [[nodiscard]] bool has(State state) const {
    return (static_cast<Link>(tiles_[state]) ^ static_cast<Link>(side)) == low_bits(tiles_[state]);
  }
  /// Requires a plain tile, or one that is closed to this side.
  bool claim(State state, Link move) {
    const auto tile = static_cast<Link>(tiles_[state]);
    const bool is_new = !is_closed(tiles_[state], side);
    tiles_[state] =
        static_cast<Tile>(tile | ((static_cast<Link>(side) | move) & all_bits_if(is_new)));
    return is_new;
  }
  void mark(State state, Link move) {
    tiles_[state] = static_cast<Tile>(static_cast<Link>(side) | move);
  }
  [[nodiscard]] State parent(State state) const {
    const Link move = low_bits(tiles_[state]);
    return move == max_moves ? state : walk_.before(state, move);
  }

 private:
  Tile* tiles_;
  Walk<MoveCount, side> walk_;
};

/// Marks as a BGL colour map. Writing is left to the visitor, which also knows the edge.
template <class Marks>
struct MarkColors {
  using key_type = State;
  using value_type = boost::default_color_type;
  using reference = value_type;
  using category = boost::read_write_property_map_tag;

  const Marks* marks;

  friend value_type get(const MarkColors& colors, State state) {
    return colors.marks->has(state) ? boost::black_color : boost::white_color;
  }
  friend void put(const MarkColors& /*colors*/, State /*state*/, value_type /*color*/) {}
};

/// Appends the states from `state` back to its source.
template <class Marks>
void trace_back(const Marks& marks, State state, std::vector<State>& path) {
  path.push_back(state);
  for (State parent = marks.parent(state); parent != path.back(); parent = marks.parent(parent)) {
    path.push_back(parent);
  }
}

/// The states from a source to `state`.
template <class Marks>
std::vector<State> path_to(const Marks& marks, State state) {
  std::vector<State> path;
  trace_back(marks, state, path);
  std::ranges::reverse(path);
  return path;
}

}  // namespace gridproof
