#include "gridproof/count/unique.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "gridproof/count/count_routes.hpp"
#include "gridproof/search/breadth_first.hpp"

namespace gridproof {
namespace {

/// A second simple route, if some edge of `route` is not a bridge. From each cell of the route in
/// turn a wave floods all that hangs off it; one that meets the route again has found a detour.
/// No cell is flooded twice.
template <unsigned MoveCount>
[[gnu::flatten]] std::optional<Route> find_detour(Terrain& terrain, const Route& route) {
  const LazyGraph graph{BlindWalk<MoveCount, Side::forward>(terrain)};
  PaintMarks<MoveCount, Side::forward> flooded(terrain);
  PaintMarks<MoveCount, Side::backward> ahead(terrain);
  for (const Cell cell : route) ahead.mark(terrain.index(cell), 0);

  Unobserved unobserved;
  Wave wave(graph, flooded, unobserved, Side::forward);
  const auto is_ahead = [&](State state) { return ahead.has(state); };
  for (auto fork = route.begin(); fork + 1 != route.end(); ++fork) {
    // The route is a shortest one, so only its own next edge joins two of its cells.
    Tile& next = terrain.tiles()[terrain.index(fork[1])];
    const Tile painted = std::exchange(next, Tile::wall);
    terrain.tiles()[terrain.index(*fork)] = Tile::plain;
    wave.add_source(terrain.index(*fork));
    wave.advance(is_ahead);
    next = painted;
    while (wave.frontier() > 0 && !wave.contact()) wave.advance(is_ahead);
    if (const auto contact = wave.contact()) {
      Route detour(route.begin(), fork);
      for (const State state : path_to(flooded, contact->from)) {
        detour.push_back(terrain.cell(state));
      }
      detour.insert(detour.end(), std::find(fork, route.end(), terrain.cell(contact->to)),
                    route.end());
      return detour;
    }
  }
  return std::nullopt;
}

/// `walkway` is one of the puzzle's, and is used up.
std::vector<Route> simple_witnesses(Puzzle& puzzle, Walkway& walkway) {
  // Prices do not bear on simple routes, and the searches below need plain tiles.
  const auto level = [](Terrain& terrain) {
    constexpr static std::array<Weight, 1> one_price{1};
    if (terrain.prices().size() > 1) {
      for (Tile& tile : std::span(terrain.tiles(), terrain.tile_count())) {
        tile = is_closed(tile) ? tile : Tile::plain;
      }
    }
    terrain.set_prices(one_price);
  };
  level(walkway.terrain);
  walkway.is_priced = true;
  const Outcome outcome = painted_search(walkway, Algorithm::automatic, true);
  std::vector<Route> routes;
  if (!outcome.distance) return routes;
  Route& first = routes.emplace_back();
  first.reserve(outcome.path.size());
  for (const TileIndex tile : outcome.path) first.push_back(walkway.terrain.cell(tile));
  Terrain terrain = std::move(puzzle.walkway().value().terrain);
  level(terrain);
  auto second =
      terrain.moves().size() == 4 ? find_detour<4>(terrain, first) : find_detour<0>(terrain, first);
  if (second) routes.push_back(std::move(*second));
  return routes;
}

}  // namespace

std::vector<Route> witness_routes(Puzzle& puzzle, RouteKind kind) {
  if (auto walkway = puzzle.walkway();
      walkway && walkway->has_two_ends() && walkway->is_reversible()) {
    // Where only cells have prices every shortest route is simple, so the only simple one is it.
    const bool is_priced = walkway->is_priced;
    std::vector<Route> routes = simple_witnesses(puzzle, *walkway);
    if (kind == RouteKind::simple || (routes.size() < 2 && is_priced)) return routes;
  }
  std::vector<Route> routes;
  list_routes(puzzle, kind, [&](const Route& route) {
    routes.push_back(route);
    return routes.size() < 2;
  });
  return routes;
}

}  // namespace gridproof
