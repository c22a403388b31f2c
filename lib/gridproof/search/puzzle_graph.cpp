#include "gridproof/search/puzzle_graph.hpp"

#include <algorithm>

#include <boost/iterator/counting_iterator.hpp>

#include "gridproof/search/breadth_first.hpp"

namespace gridproof {
namespace {

std::vector<State> open_tiles(const Terrain& terrain, const MemoryBudget& memory) {
  const std::span tiles(terrain.tiles(), terrain.tile_count());
  const auto count = static_cast<std::size_t>(
      std::ranges::count_if(tiles, [](Tile tile) { return !is_closed(tile); }));
  memory.require(graph_bytes(tiles.size(), count, 0), "the explicit graph");
  // Writing each index and keeping only the open ones takes no branch.
  std::vector<State> states(count + 1);
  std::size_t kept = 0;
  for (State index = 0; index < tiles.size(); ++index) {
    states[kept] = index;
    kept += is_closed(tiles[index]) ? 0U : 1U;
  }
  states.pop_back();
  return states;
}

struct Collector : Unobserved {
  std::vector<State> states;
  void reached(State state, State /*parent*/, Cost /*distance*/, Side /*side*/) {
    states.push_back(state);
  }
};

std::vector<State> reachable_states(const PuzzleRules& rules, std::span<const Query> queries,
                                    const MemoryBudget& memory) {
  memory.require(2 * rules.state_count() * sizeof(State), "the explicit graph");
  std::vector<State> starts;
  for (const Query& query : queries) {
    std::ranges::copy(ends_of(rules, query).starts, std::back_inserter(starts));
  }
  ParentMarks marks(rules.state_count(), rules.terrain().state_density());
  Collector collector;
  breadth_first(LazyGraph(rules), marks, starts, StateSet(), false, collector);
  std::ranges::sort(collector.states);
  return std::move(collector.states);
}

/// The first vertex at or after `place`.
Vertex lower_bound(const StateGraph& graph, Place place) {
  return *std::partition_point(boost::counting_iterator<Vertex>(0),
                               boost::counting_iterator<Vertex>(num_vertices(graph)),
                               [&](Vertex vertex) { return graph[vertex] < place; });
}

}  // namespace

std::vector<State> graph_states(const PuzzleRules& rules, std::span<const Query> queries,
                                const MemoryBudget& memory) {
  return rules.terrain().rules().is_layered() ? reachable_states(rules, queries, memory)
                                              : open_tiles(rules.terrain(), memory);
}

StateGraph build_puzzle_graph(const Terrain& terrain, std::span<const Query> queries,
                              const MemoryBudget& memory) {
  const PuzzleRules rules(terrain);
  const std::vector<State> states = graph_states(rules, queries, memory);
  const bool is_plain = !terrain.rules().is_layered() && terrain.rules().moves.size() == 4 &&
                        terrain.prices() == nullptr;
  return is_plain ? build_state_graph(Walk<4>(terrain), states, memory)
                  : build_state_graph(rules, states, memory);
}

Ends vertex_ends(const StateGraph& graph, const Terrain& terrain, const Query& query) {
  const PuzzleRules rules(terrain);
  std::vector<State> starts = ends_of(rules, query).starts;
  for (State& start : starts) start = lower_bound(graph, rules.place(start));
  std::vector<StateSet::Span> goals;
  for (const Cell goal : query.goals) {
    goals.push_back({lower_bound(graph, {goal}), lower_bound(graph, {{goal.row, goal.col + 1}})});
  }
  return {std::move(starts), StateSet(std::move(goals))};
}

}  // namespace gridproof
