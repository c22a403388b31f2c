#pragma once

#include <bit>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <boost/graph/breadth_first_search.hpp>

#include "gridproof/graph/state_graph.hpp"
#include "gridproof/search/marks.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof {

/// Beyond this weight, stepping over empty buckets costs more than a heap.
inline constexpr Weight highest_bucket_weight = 64;

/// When a state's distance is known.
enum class Settles {
  /// At first sight. This holds if all edges into a state weigh the same and there is no bound.
  on_discovery,
  /// When it leaves the queue, which it may enter once for each of its edges.
  on_exit,
};

/// The heuristic that turns A* into Dijkstra's algorithm.
struct NoBound {
  Cost operator()(State /*state*/) const { return 0; }
};

/// Dial's form of Dijkstra's algorithm, or of A*: BGL's breadth-first search with a ring of buckets
/// as its Buffer. A bucket is a stack, so that among ties A* follows the deepest.
template <Settles settles, class Graph, class Marks, class Bound, class IsGoal>
class BucketSearch {
 public:
  /// No edge raises distance plus bound by more than `reach`.
  BucketSearch(const Graph& graph, Marks& marks, Weight reach, const Bound& bound,
               const IsGoal& is_goal)
      : graph_(graph),
        marks_(marks),
        bound_(bound),
        is_goal_(is_goal),

        ring_(std::bit_ceil(reach + 1U)),
        ring_mask_(ring_.size() - 1) {}

  /// All the starts must have the same bound.
  [[gnu::flatten]] Outcome run(std::span<const State> starts, bool want_path) {
    for (const State start : starts) {
      estimate_ = bound_(start);
      current_ = &bucket(estimate_);
      aim(start, Marks::source_link(start), 0);
      push(start);
    }
    const State* const no_sources = nullptr;
    boost::breadth_first_visit(graph_, no_sources, no_sources, *this, Visitor{{}, this},
                               MarkColors<Marks>{&marks_});
    Outcome outcome{.explored = explored_, .algorithm = "dijkstra with buckets"};
    if (goal_) outcome.distance = distance_;
    if (goal_ && want_path) outcome.path = path_to(marks_, *goal_);
    return outcome;
  }

  // The Buffer that BGL sees. It reports empty once a goal is settled.
  bool empty() {
    if (goal_) return true;
    for (; queued_ > 0; current_ = &bucket(++estimate_)) {
      for (; !current_->empty(); pop()) {
        if (settles == Settles::on_discovery || !marks_.has(top())) return false;
      }
    }
    return true;
  }
  [[nodiscard]] State top() const { return current_->back().state; }
  void pop() {
    link_ = current_->back().link;
    current_->pop_back();
    --queued_;
  }
  void push(State state) {
    aimed_->push_back({state, link_});
    ++queued_;
  }

 private:
  struct Entry {
    State state;
    Link link;
  };
  using Bucket = std::vector<Entry>;

  struct Visitor : boost::default_bfs_visitor {
    BucketSearch* search;

    void examine_vertex(State state, const Graph& /*graph*/) const { search->settle(state); }
    template <class Edge>
    void tree_edge(const Edge& edge, const Graph& graph) const {
      search->aim(target(edge, graph), Marks::link(edge, graph),
                  search->distance_ + weight(edge, graph));
    }
  };

  Bucket& bucket(Cost estimate) { return ring_[static_cast<std::size_t>(estimate) & ring_mask_]; }

  /// BGL pushes a bare vertex, so the visitor first says where it belongs.
  void aim(State state, Link link, Cost distance) {
    aimed_ = &bucket(distance + bound_(state));
    link_ = link;
    if (settles == Settles::on_discovery) marks_.mark(state, link);
  }

  void settle(State state) {
    if (settles == Settles::on_exit) marks_.mark(state, link_);
    distance_ = estimate_ - bound_(state);
    ++explored_;

    if (is_goal_(state)) goal_ = state;
  }

  const Graph& graph_;
  Marks& marks_;
  const Bound& bound_;
  const IsGoal& is_goal_;

  std::vector<Bucket> ring_;
  std::size_t ring_mask_;
  Bucket* current_ = nullptr;
  Bucket* aimed_ = nullptr;
  Link link_ = 0;  // Of the entry on its way in or out.
  std::size_t queued_ = 0;
  Cost estimate_ = 0;  // Of the current bucket: distance plus bound.
  Cost distance_ = 0;  // Of the state being explored.
  std::uint64_t explored_ = 0;
  std::optional<State> goal_;
};

/// The cheapest way from a start to a state that `is_goal`. O(V + E + the distance).
template <Settles settles, class Graph, class Marks, class IsGoal, class Bound = NoBound>
Outcome bucket_search(const Graph& graph, Marks& marks, std::span<const State> starts,
                      const IsGoal& is_goal, Weight reach, bool want_path,
                      const Bound& bound = {}) {
  return BucketSearch<settles, Graph, Marks, Bound, IsGoal>(graph, marks, reach, bound, is_goal)
      .run(starts, want_path);
}

}  // namespace gridproof
