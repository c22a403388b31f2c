#pragma once

#include <string_view>
#include <vector>

#include "gridproof/rules/ends.hpp"
#include "gridproof/rules/lower_bound.hpp"
#include "gridproof/rules/puzzle_rules.hpp"
#include "gridproof/search/best_first.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/buckets.hpp"
#include "gridproof/search/options.hpp"

namespace gridproof {

/// Tells an observer costs where a breadth-first search counts edges.
template <class Observer>
struct PricedObserver {
  Observer& observer;
  Weight price;

  void reached(State state, State parent, Cost edges, Side side) {
    observer.reached(state, parent, edges * price, side);
  }
  void explored(State state, Cost edges, Side side) {
    observer.explored(state, edges * price, side);
  }
};
template <class Observer>
PricedObserver(Observer&, Weight) -> PricedObserver<Observer>;

/// Searches any graph of a puzzle, lazy or explicit, with the algorithm that the options name, or
/// else the fastest that needs nothing special of the graph.
template <class Graph>
class GraphSearch {
 public:
  GraphSearch(const Graph& graph, const Terrain& terrain, const Board& board,
              const SearchOptions& options)
      : graph_(graph), terrain_(terrain), board_(board), options_(options) {}

  /// Any algorithm but the bidirectional one. `query` gives A* its direction.
  template <class IsGoal, class Observer = Unobserved>
  NamedOutcome one_way(const Query& query, std::span<const State> starts, const IsGoal& is_goal,
                       Observer&& observer = {}) const {
    const Ruleset& rules = terrain_.rules();
    const bool is_free = options_.algorithm == Algorithm::automatic;
    const Weight reach = highest_weight(terrain_);
    if (options_.algorithm == Algorithm::bfs || (is_free && rules.is_unweighted())) {
      ParentMarks marks = make_marks(1);
      return {priced(breadth_first(graph_, marks, starts, is_goal, options_.want_routes,
                                   PricedObserver{observer, rules.step_cost}),
                     rules.step_cost),
              "bfs"};
    }
    if (is_free && reach <= highest_bucket_weight) {
      ParentMarks marks = make_marks(1);
      return {rules.turn_cost == 0
                  ? bucket_search<Settles::on_discovery>(graph_, marks, starts, is_goal, reach,
                                                         options_.want_routes, NoBound{}, observer)
                  : bucket_search<Settles::on_exit>(graph_, marks, starts, is_goal, reach,
                                                    options_.want_routes, NoBound{}, observer),
              "dijkstra with buckets"};
    }

    options_.memory.require(num_vertices(graph_) * BestFirst<Graph>::bytes_per_state, "the search");
    BestFirst search(graph_, terrain_.state_density());
    std::vector<Step> sources;
    for (const State start : starts) sources.push_back({start, 0});
    if (options_.algorithm == Algorithm::dijkstra) {
      return {search.dijkstra(sources, is_goal, observer), "dijkstra"};
    }
    const LowerBound bound(terrain_, board_, query);
    return {search.astar(
                sources, is_goal, [&](State state) { return bound(graph_[state].cell); }, observer),
            "astar"};
  }

  /// Shows `observer.explored` every state once, nearest first, until `is_done(state)`.
  template <class IsDone, class Observer>
  void survey(std::span<const State> starts, const IsDone& is_done, Observer& observer) const {
    const bool needs_heap =
        highest_weight(terrain_) > highest_bucket_weight && !terrain_.rules().is_unweighted();
    const SearchOptions unguided{
        .algorithm = needs_heap ? Algorithm::dijkstra : Algorithm::automatic,
        .memory = options_.memory};
    GraphSearch(graph_, terrain_, board_, unguided).one_way({}, starts, is_done, observer);
  }

  template <class Reverse, class Observer = Unobserved>
  NamedOutcome both_ways(const Reverse& reverse, const Ends& ends, Observer&& observer = {}) const {
    ParentMarks forward = make_marks(2);
    ParentMarks backward = make_marks(2);
    const std::vector<State> goals = ends.goals.states();
    const Weight price = terrain_.rules().step_cost;
    return {priced(bidirectional(Half{graph_, forward, ends.starts}, Half{reverse, backward, goals},
                                 options_.want_routes, PricedObserver{observer, price}),
                   price),
            "bidirectional"};
  }

 private:
  [[nodiscard]] ParentMarks make_marks(std::uint64_t copies) const {
    options_.memory.require(
        2 * terrain_.tile_count() + copies * num_vertices(graph_) * sizeof(State), "the search");
    return ParentMarks(num_vertices(graph_), terrain_.state_density());
  }

  const Graph& graph_;
  const Terrain& terrain_;
  const Board& board_;
  const SearchOptions& options_;
};

}  // namespace gridproof
