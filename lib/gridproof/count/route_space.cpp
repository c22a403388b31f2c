#include "gridproof/count/route_space.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>

#include <boost/graph/topological_sort.hpp>

#include "gridproof/search/graph_search.hpp"
#include "gridproof/search/puzzle_graph.hpp"

namespace gridproof {
namespace {

/// The states that a cheapest route might visit, as rules that allow only the tight moves between
/// them: those that add exactly their weight to the distance from the start.
class TightRules : public Unobserved {
 public:
  TightRules(const Terrain& terrain, const Puzzle& puzzle, const MemoryBudget& memory)
      : rules_(terrain),
        ends_(ends_of(rules_, puzzle.query)),
        distances_(checked_size(memory), terrain.state_density()) {
    const LazyGraph graph(rules_);
    const SearchOptions options{.memory = memory};
    GraphSearch(graph, terrain, puzzle.board, options)
        .survey(
            ends_.starts, [this](State /*state*/) { return is_past_goal_; }, *this);
  }

  /// Called by the survey.
  void explored(State state, Cost distance, Side /*side*/) {
    is_past_goal_ = best_ && distance > *best_;
    if (is_past_goal_) return;
    if (ends_.goals.contains(state)) best_ = distance;
    states_.push_back(state);
    distances_[state] = distance + 1;
  }

  [[nodiscard]] std::size_t state_count() const { return rules_.state_count(); }
  [[nodiscard]] Step step(State state, unsigned move) const { return rules_.step(state, move); }
  [[nodiscard]] Place place(State state) const { return rules_.place(state); }
  [[nodiscard]] MoveMask moves(State state) const {
    if (ends_.goals.contains(state)) return 0;
    MoveMask tight = 0;
    for (MoveMask mask = rules_.moves(state); mask != 0; mask &= mask - 1) {
      const auto move = static_cast<unsigned>(std::countr_zero(mask));
      const auto [target, weight] = rules_.step(state, move);
      tight |= static_cast<MoveMask>(distances_[target] == distances_[state] + weight) << move;
    }
    return tight;
  }

  /// Nearest first.
  [[nodiscard]] const std::vector<State>& states() const { return states_; }

  /// Without free moves, every tight move leads to a later state, so one sweep is enough.
  void drop_dead_ends_by_sweep() {
    for (auto state = states_.rbegin(); state != states_.rend(); ++state) {
      if (!ends_.goals.contains(*state) && moves(*state) == 0) distances_[*state] = 0;
    }
    forget_dropped();
  }

  void drop_dead_ends_by_search(const MemoryBudget& memory) {
    ParentMarks leads_to_goal(states_.size());
    breadth_first(reversed(build_state_graph(*this, states_, memory)), leads_to_goal,
                  vertex_ends().goals.states(), StateSet(), false);
    for (Vertex vertex = 0; vertex < states_.size(); ++vertex) {
      if (!leads_to_goal.has(vertex)) distances_[states_[vertex]] = 0;
    }
    forget_dropped();
  }

  /// Orders the states of equal distance along their free moves; false if those form a loop.
  bool sort_topologically(const MemoryBudget& memory) {
    std::vector<State> order;
    const StateGraph graph = build_state_graph(*this, states_, memory);
    try {
      boost::topological_sort(graph, std::back_inserter(order));
    } catch (const boost::not_a_dag&) {
      return false;
    }
    std::ranges::reverse(order);
    for (State& entry : order) entry = states_[entry];
    std::ranges::stable_sort(order, {}, [&](State state) { return distances_[state]; });
    states_ = std::move(order);
    return true;
  }

  /// The ends as places in `states()`.
  [[nodiscard]] Ends vertex_ends() const {
    std::vector<State> starts;
    std::vector<StateSet::Span> goals;
    for (Vertex vertex = 0; vertex < states_.size(); ++vertex) {
      if (std::ranges::binary_search(ends_.starts, states_[vertex])) starts.push_back(vertex);
      if (ends_.goals.contains(states_[vertex])) goals.push_back({vertex, vertex + 1});
    }
    return {std::move(starts), StateSet(std::move(goals))};
  }

 private:
  [[nodiscard]] std::size_t checked_size(const MemoryBudget& memory) const {
    memory.require(state_count() * (sizeof(Cost) + 3 * sizeof(State)), "the distances");
    return state_count();
  }
  void forget_dropped() {
    std::erase_if(states_, [&](State state) { return distances_[state] == 0; });
  }

  PuzzleRules rules_;
  Ends ends_;
  ZeroedArray<Cost> distances_;  // 1 more than the distance; 0 for a state that is left out.
  std::vector<State> states_;
  std::optional<Cost> best_;
  bool is_past_goal_ = false;
};

}  // namespace

RouteSpace shortest_route_space(const Puzzle& puzzle, const MemoryBudget& memory) {
  const Terrain terrain(puzzle, memory);
  TightRules tight(terrain, puzzle, memory);
  bool is_dag = true;
  if (terrain.lowest_price() > 0) {
    tight.drop_dead_ends_by_sweep();
  } else {
    tight.drop_dead_ends_by_search(memory);
    is_dag = tight.sort_topologically(memory);
  }
  RouteSpace space{build_state_graph(tight, tight.states(), memory), tight.vertex_ends(), is_dag};
  if (!is_dag) {
    space.spots.resize(tight.states().size());
    std::iota(space.spots.begin(), space.spots.end(), 0U);
  }
  return space;
}

RouteSpace simple_route_space(const Puzzle& puzzle, const MemoryBudget& memory) {
  const Ruleset rules = without_prices(puzzle.rules);
  const Terrain terrain({rules, puzzle.board, puzzle.query}, memory);
  RouteSpace space{build_puzzle_graph(terrain, {&puzzle.query, 1}, memory), {}};
  space.ends = vertex_ends(space.graph, terrain, puzzle.query);
  space.is_symmetric = rules.is_reversible();
  space.spots.reserve(num_vertices(space.graph));
  for (Vertex vertex = 0; vertex < num_vertices(space.graph); ++vertex) {
    const bool same_cell = vertex > 0 && space.graph[vertex].cell == space.graph[vertex - 1].cell;
    space.spots.push_back(same_cell ? space.spots.back() : vertex);
  }
  return space;
}

Ruleset without_prices(Ruleset rules) {
  rules.step_cost = 1;
  rules.turn_cost = 0;
  rules.prices.clear();
  rules.cell_prices.clear();
  return rules;
}

}  // namespace gridproof
