#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <boost/graph/breadth_first_search.hpp>

#include "gridproof/graph/all_white.hpp"
#include "gridproof/search/level_queue.hpp"
#include "gridproof/search/marks.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof {

/// The edge by which a wave found what it was looking for.
struct Contact {
  State from;
  State to;
};

/// BGL's breadth-first search, run one level at a time.
///
/// Whether a neighbour is new is a coin toss, and mispredicting it costs more than all the rest.
/// So BGL is told that every vertex is white, and the queue drops the old ones without a branch.
template <class Graph, class Marks, class Observer>
class Wave {
 public:
  Wave(const Graph& graph, Marks& marks, Observer& observer, Side side)
      : graph_(graph), marks_(marks), observer_(observer), side_(side) {}

  void add_source(State state) {
    if (!marks_.claim(state, Marks::source_link(state))) return;
    observer_.reached(state, state, 0, side_);
    levels_.add(state);
  }

  /// Explores one level. A state that `is_sought` is left unmarked, and reported in `contact()`.
  template <class IsSought>
  [[gnu::flatten]] void advance(const IsSought& is_sought) {
    explored_ += levels_.size();
    LevelQueue queue = levels_.open();
    const State* const no_sources = nullptr;
    boost::breadth_first_visit(graph_, no_sources, no_sources, queue,
                               Visitor<IsSought>{{}, this, &queue, &is_sought}, AllWhite{});
    levels_.close(queue);
    ++depth_;
  }

  [[nodiscard]] const std::optional<Contact>& contact() const { return contact_; }
  [[nodiscard]] std::size_t frontier() const { return levels_.size(); }
  [[nodiscard]] Cost depth() const { return depth_; }
  [[nodiscard]] std::uint64_t explored() const { return explored_; }

 private:
  template <class IsSought>
  struct Visitor : boost::default_bfs_visitor {
    Wave* wave;
    LevelQueue* queue;
    const IsSought* is_sought;

    void examine_vertex(State state, const Graph& /*graph*/) const {
      wave->observer_.explored(state, wave->depth_, wave->side_);
    }
    template <class Edge>
    void tree_edge(const Edge& edge, const Graph& graph) const {
      const State next = target(edge, graph);
      bool is_new = true;
      if (!(*is_sought)(next)) [[likely]] {
        is_new = wave->marks_.claim(next, Marks::link(edge, graph));
      } else if (!wave->contact_) {
        wave->contact_ = Contact{source(edge, graph), next};
      }
      queue->keep_next(is_new);
      if (is_new) wave->observer_.reached(next, source(edge, graph), wave->depth_ + 1, wave->side_);
    }
  };

  const Graph& graph_;
  Marks& marks_;
  Observer& observer_;
  Side side_;
  Levels levels_;
  Cost depth_ = 0;
  std::uint64_t explored_ = 0;
  std::optional<Contact> contact_;
};

/// The fewest edges from a start to a state that `is_goal`. O(V + E).
template <class Graph, class Marks, class IsGoal, class Observer = Unobserved>
[[gnu::flatten]] Outcome breadth_first(const Graph& graph, Marks& marks,
                                       std::span<const State> starts, const IsGoal& is_goal,
                                       bool want_path, Observer&& observer = {}) {
  Wave wave(graph, marks, observer, Side::forward);
  for (const State start : starts) {
    wave.add_source(start);
    if (is_goal(start)) return {0, {start}, 0, "bfs"};
  }
  while (wave.frontier() > 0 && !wave.contact()) wave.advance(is_goal);

  Outcome outcome{.explored = wave.explored(), .algorithm = "bfs"};
  if (const auto contact = wave.contact()) {
    outcome.distance = wave.depth();
    if (want_path) {
      outcome.path = path_to(marks, contact->from);
      outcome.path.push_back(contact->to);
    }
  }
  return outcome;
}

/// One half of a bidirectional search.
template <class Graph, class Marks>
struct Half {
  const Graph& graph;
  Marks& marks;
  std::span<const State> sources;
};
template <class Graph, class Marks, class Sources>
Half(const Graph&, Marks&, const Sources&) -> Half<Graph, Marks>;

/// The fewest edges between the sources of two halves, of which the second runs on the reverse
/// graph. The narrower wave always moves, so a walled-in end is noticed at once. O(V + E).
template <class Forward, class Backward, class Observer = Unobserved>
[[gnu::flatten]] Outcome bidirectional(Forward from_starts, Backward from_goals, bool want_path,
                                       Observer&& observer = {}) {
  Wave forward(from_starts.graph, from_starts.marks, observer, Side::forward);
  Wave backward(from_goals.graph, from_goals.marks, observer, Side::backward);
  const auto seen_forward = [&](State state) { return from_starts.marks.has(state); };
  const auto seen_backward = [&](State state) { return from_goals.marks.has(state); };

  for (const State start : from_starts.sources) forward.add_source(start);
  for (const State goal : from_goals.sources) {
    if (seen_forward(goal)) return {0, path_to(from_starts.marks, goal), 0, "bidirectional"};
    backward.add_source(goal);
  }
  while (forward.frontier() > 0 && backward.frontier() > 0 && !forward.contact() &&
         !backward.contact()) {
    if (forward.frontier() <= backward.frontier()) {
      forward.advance(seen_backward);
    } else {
      backward.advance(seen_forward);
    }
  }

  Outcome outcome{.explored = forward.explored() + backward.explored(),
                  .algorithm = "bidirectional"};
  auto contact = forward.contact();
  if (const auto reverse = backward.contact()) contact = Contact{reverse->to, reverse->from};
  if (!contact) return outcome;
  outcome.distance = forward.depth() + backward.depth();
  if (want_path) {
    outcome.path = path_to(from_starts.marks, contact->from);
    trace_back(from_goals.marks, contact->to, outcome.path);
  }
  return outcome;
}

}  // namespace gridproof
