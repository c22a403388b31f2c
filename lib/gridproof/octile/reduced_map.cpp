#include "gridproof/octile/reduced_map.hpp"

#include <algorithm>

#include "gridproof/core/octile.hpp"
#include "gridproof/core/sorting.hpp"

namespace gridproof {
namespace {

StateGraph link_subgoals(const Terrain& terrain, const SubgoalMap& subgoals) {
  std::vector<WeightedEdge> edges;
  std::vector<Step> links;
  for (Vertex vertex = 0; vertex < subgoals.places().size(); ++vertex) {
    links.clear();
    subgoals.find_links(terrain.index(subgoals.places()[vertex].cell), links);
    for (const auto [target, weight] : links) edges.push_back({vertex, target, weight});
  }
  return make_state_graph(subgoals.places(), edges);
}

const Terrain& fitting(const Terrain& terrain, const MemoryBudget& memory) {
  // At worst every other cell is a subgoal, with its edges, its landmarks and its search.
  constexpr std::uint64_t bytes_per_tile = 256;
  memory.require(terrain.tile_count() * bytes_per_tile, "the reduced graph");
  return terrain;
}

}  // namespace

ReducedMap::ReducedMap(const Terrain& terrain, const MemoryBudget& memory, unsigned jobs)
    : terrain_(terrain),
      subgoals_(fitting(terrain_, memory)),
      graph_(link_subgoals(terrain_, subgoals_)),
      hierarchy_(graph_),
      landmarks_(graph_, hierarchy_, jobs) {}

StateGraph ReducedMap::graph_for(Cell start, Cell goal) const {
  std::vector<Place> places = subgoals_.places();
  for (const Cell end : {start, goal}) {
    if (terrain_.is_open(end)) places.push_back({end});
  }
  places = distinct(std::move(places));
  const auto vertex_of = [&](Cell cell) {
    return static_cast<Vertex>(std::ranges::lower_bound(places, Place{cell}) - places.begin());
  };

  std::vector<WeightedEdge> edges;
  std::vector<Step> links;
  for (Vertex vertex = 0; vertex < places.size(); ++vertex) {
    const TileIndex index = terrain_.index(places[vertex].cell);
    links.clear();
    subgoals_.find_links(index, links);
    for (const auto [subgoal, weight] : links) {
      edges.push_back({vertex, vertex_of(graph_[subgoal].cell), weight});
      if (!subgoals_.vertex_at(index)) edges.push_back({edges.back().target, vertex, weight});
    }
  }
  if (start != goal && terrain_.is_open(start) && subgoals_.walk_straight(start, goal)) {
    const auto is_same = [&](const WeightedEdge& edge) {
      return edge.source == vertex_of(start) && edge.target == vertex_of(goal);
    };
    if (std::ranges::none_of(edges, is_same)) {
      edges.push_back(
          {vertex_of(start), vertex_of(goal), static_cast<Weight>(octile::distance(start, goal))});
    }
  }
  return make_state_graph(places, edges);
}

}  // namespace gridproof
