#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/property_map/function_property_map.hpp>

#include "gridproof/graph/from_sources.hpp"
#include "gridproof/search/marks.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof {

/// BGL's Dijkstra and A*, with a heap, for weights of any size. States are numbered as they are
/// met, so a short search of a huge graph stays short, and one object can serve many searches.
template <class Graph>
class BestFirst {
 public:
  /// What a search takes for each state, at worst.
  static constexpr std::uint64_t bytes_per_state = 48;

  explicit BestFirst(const Graph& graph, Density density = Density::dense)
      : graph_(graph), numbers_(num_vertices(graph) + 1, density) {}

  /// Runs from `sources`, each with its own first distance, until `is_goal` takes a settled state.
  template <class IsGoal, class Observer = Unobserved>
  Outcome dijkstra(std::span<const Step> sources, const IsGoal& is_goal, Observer&& observer = {}) {
    return run<boost::default_dijkstra_visitor>(
        sources, is_goal, observer, [&](const View& view, auto visitor) {
          const State origin = view.origin();
          boost::dijkstra_shortest_paths_no_init(view, &origin, &origin + 1, field(&Record::parent),
                                                 field(&Record::distance), weights(), numbering(),
                                                 std::less<>(), std::plus<>(), Cost{0}, visitor,
                                                 field(&Record::color));
        });
  }

  /// The same, guided by `bound(state)`, which must never overestimate.
  template <class IsGoal, class Bound, class Observer = Unobserved>
  Outcome astar(std::span<const Step> sources, const IsGoal& is_goal, const Bound& bound,
                Observer&& observer = {}) {
    return run<boost::default_astar_visitor>(
        sources, is_goal, observer, [&](const View& view, auto visitor) {
          boost::astar_search_no_init(
              view, view.origin(), std::cref(bound), visitor, field(&Record::parent),
              field(&Record::estimate), field(&Record::distance), weights(), field(&Record::color),
              numbering(), std::less<>(), std::plus<>(), unreached, Cost{0});
        });
  }

  // Of a state that the last search reached:
  [[nodiscard]] Cost distance(State state) const { return known(state).distance; }

  [[nodiscard]] State parent(State state) const {
    const State parent = known(state).parent;
    return parent == records_.front().state ? state : parent;
  }

 private:
  using View = FromSources<Graph>;
  static constexpr Cost unreached = std::numeric_limits<Cost>::max();

  struct Record {
    State state = 0;
    State parent = 0;
    Cost distance = unreached;
    Cost estimate = unreached;
    boost::default_color_type color = boost::white_color;
  };
  /// Throwing is BGL's way to end a search early.
  struct GoalSettled {
    State goal;
  };

  template <class Base, class IsGoal, class Observer>
  struct Visitor : Base {
    BestFirst* search;
    const IsGoal* is_goal;
    Observer* observer;

    void examine_vertex(State state, const View& view) const {
      if (state == view.origin()) return;
      ++search->explored_;
      observer->explored(state, search->distance(state), Side::forward);
      if ((*is_goal)(state)) throw GoalSettled{state};
    }
    void edge_relaxed(const typename View::edge_descriptor& edge, const View& /*view*/) const {
      const State state = edge.step.target;
      observer->reached(state, search->parent(state), search->distance(state), Side::forward);
    }
  };

  template <class Base, class IsGoal, class Observer, class Algorithm>
  Outcome run(std::span<const Step> sources, const IsGoal& is_goal, Observer& observer,
              const Algorithm& algorithm) {
    for (const Record& record : records_) numbers_[record.state] = 0;
    records_.clear();
    explored_ = 0;
    const View view(graph_, sources);
    Record& origin = records_[number(view.origin())];
    origin.distance = origin.estimate = 0;
    try {
      algorithm(view, Visitor<Base, IsGoal, Observer>{{}, this, &is_goal, &observer});
    } catch (const GoalSettled& settled) {
      return {distance(settled.goal), path_to(*this, settled.goal), explored_};
    }
    return {.explored = explored_};
  }

  std::size_t number(State state) {
    if (numbers_[state] == 0) {
      records_.push_back({state});
      numbers_[state] = static_cast<State>(records_.size());
    }
    return numbers_[state] - 1;
  }
  [[nodiscard]] const Record& known(State state) const { return records_[numbers_[state] - 1]; }

  auto numbering() {
    return boost::make_function_property_map<State>([this](State state) { return number(state); });
  }
  template <class Value>
  auto field(Value Record::*member) {
    return boost::make_function_property_map<State>(
        [this, member](State state) -> Value& { return records_[number(state)].*member; });
  }
  static auto weights() {
    using ViewEdge = typename View::edge_descriptor;
    return boost::make_function_property_map<ViewEdge>(
        [](const ViewEdge& edge) { return Cost{edge.step.weight}; });
  }

  const Graph& graph_;
  ZeroedArray<State> numbers_;  // 1 + the place of a state's record, or 0.
  std::vector<Record> records_;
  std::uint64_t explored_ = 0;
};

}  // namespace gridproof
