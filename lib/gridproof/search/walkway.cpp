#include "gridproof/search/walkway.hpp"

#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/buckets.hpp"

namespace gridproof {
namespace {

std::vector<TileIndex> open_tiles(const Terrain& terrain, const MemoryBudget& memory) {
  const std::span tiles(terrain.tiles(), terrain.tile_count());
  const auto count = static_cast<std::size_t>(
      std::ranges::count_if(tiles, [](Tile tile) { return !is_closed(tile); }));
  memory.require(graph_bytes(tiles.size(), count, 0), "the explicit graph");
  // Writing each index and keeping only the open ones takes no branch.
  std::vector<TileIndex> indices;
  reserve_large(indices, count + 1);
  indices.resize(count + 1);
  std::size_t kept = 0;
  for (TileIndex index = 0; index < tiles.size(); ++index) {
    indices[kept] = index;
    kept += is_closed(tiles[index]) ? 0U : 1U;
  }
  indices.pop_back();
  return indices;
}

StateSet places_among(const std::vector<TileIndex>& tiles, const StateSet& ends) {
  std::vector<State> places;
  for (const TileIndex end : ends.states()) {
    const auto found = std::ranges::lower_bound(tiles, end);
    if (found != tiles.end() && *found == end) {
      places.push_back(static_cast<State>(found - tiles.begin()));
    }
  }
  return StateSet(std::move(places));
}

}  // namespace

bool Walkway::is_reversible() const {
  return std::ranges::all_of(terrain.moves(), [&](Move move) {
    return std::ranges::find(terrain.moves(), -move) != terrain.moves().end();
  });
}

WalkwayGraph build_walkway_graph(const Terrain& terrain, const Ends& ends,
                                 const MemoryBudget& memory) {
  std::vector<TileIndex> tiles = open_tiles(terrain, memory);
  Ends vertices{places_among(tiles, ends.starts), places_among(tiles, ends.goals)};
  StateGraph graph = terrain.moves().size() == 4
                         ? build_state_graph(Walk<4>(terrain), tiles, memory)
                         : build_state_graph(Walk<>(terrain), tiles, memory);
  return {std::move(tiles), std::move(graph), std::move(vertices)};
}

bool has_small_prices(const Walkway& walkway) {
  return walkway.has_one_price() ||
         (walkway.is_priced && std::ranges::max(walkway.terrain.prices()) <= highest_bucket_weight);
}

Outcome search_walkway_graph(const Walkway& walkway, const WalkwayGraph& built, bool want_path) {
  const std::vector<State>& starts = built.ends.starts.states();
  const Weight highest = std::ranges::max(walkway.terrain.prices());
  auto marks = dense_marks(built.tiles.size());
  Outcome outcome;
  if (!walkway.has_one_price()) {
    outcome = bucket_search<Settles::on_discovery>(built.graph, marks, starts, built.ends.goals,
                                                   highest, want_path);
  } else if (walkway.is_reversible()) {
    auto backward = dense_marks(built.tiles.size());
    outcome =
        priced(bidirectional(Half{built.graph, marks, starts},
                             Half{built.graph, backward, built.ends.goals.states()}, want_path),
               highest);
  } else {
    outcome =
        priced(breadth_first(built.graph, marks, starts, built.ends.goals, want_path), highest);
  }
  for (State& state : outcome.path) state = built.tiles[state];
  return outcome;
}

}  // namespace gridproof
