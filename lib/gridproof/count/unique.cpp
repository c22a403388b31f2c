#include "gridproof/count/unique.hpp"

#include <algorithm>
#include <optional>

#include "gridproof/count/count_routes.hpp"
#include "gridproof/count/route_space.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/find_routes.hpp"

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

std::vector<Route> simple_witnesses(const Puzzle& puzzle, const MemoryBudget& memory) {
  Answer first = find_route(puzzle, {.memory = memory, .want_routes = true});
  std::vector<Route> routes;
  if (!first.cost) return routes;
  Terrain terrain(puzzle, memory);
  auto second = puzzle.rules.moves.size() == 4 ? find_detour<4>(terrain, first.route)
                                               : find_detour<0>(terrain, first.route);
  routes.push_back(std::move(first.route));
  if (second) routes.push_back(std::move(*second));
  return routes;
}

}  // namespace

std::vector<Route> witness_routes(const Puzzle& puzzle, RouteKind kind,
                                  const MemoryBudget& memory) {
  const Ruleset plain = without_prices(puzzle.rules);
  if (puzzle.query.has_two_ends() && plain.is_reversible() && !plain.octile &&
      !plain.ends_may_be_walls) {
    std::vector<Route> routes = simple_witnesses({plain, puzzle.board, puzzle.query}, memory);
    // Without a turn cost every shortest route is simple, so the only simple one is the only one.
    if (kind == RouteKind::simple || (routes.size() < 2 && puzzle.rules.turn_cost == 0)) {
      return routes;
    }
  }
  std::vector<Route> routes;
  list_routes(puzzle, kind, memory, [&](const Route& route) {
    routes.push_back(route);
    return routes.size() < 2;
  });
  return routes;
}

}  // namespace gridproof
