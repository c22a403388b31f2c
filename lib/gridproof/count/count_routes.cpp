#include "gridproof/count/count_routes.hpp"

#include <algorithm>
#include <vector>

#include <boost/range/iterator_range.hpp>

#include "gridproof/core/text.hpp"
#include "gridproof/count/dag_count.hpp"
#include "gridproof/count/four_neighbour.hpp"
#include "gridproof/count/right_down.hpp"
#include "gridproof/count/route_walker.hpp"

namespace gridproof {
namespace {

mpz_class count_shortest(Puzzle& puzzle, const CountOptions& options) {
  const RouteSpace space = shortest_route_space(puzzle);
  if (!space.is_dag) return count_by_walking(space, options);
  std::size_t longest_edge = 1;
  for (Vertex vertex = 0; vertex < num_vertices(space.graph); ++vertex) {
    for (const Vertex next : boost::make_iterator_range(adjacent_vertices(vertex, space.graph))) {
      longest_edge = std::max<std::size_t>(longest_edge, next - vertex);
    }
  }
  return with_arithmetic(options.modulus, [&](auto arithmetic) {
    DagCount count(arithmetic, longest_edge);
    mpz_class total;
    for (Vertex vertex = 0; vertex < num_vertices(space.graph); ++vertex) {
      if (space.ends.starts.contains(vertex)) count.add_start();
      if (space.ends.goals.contains(vertex)) total += count.ways();
      count.sweep(space.graph, vertex, vertex + 1, [](Vertex /*vertex*/) { return false; });
    }
    return total;
  });
}

/// Adds up a count for one start and one goal over all such pairs, with the other goals as walls.
mpz_class sum_over_pairs(decltype(count_right_down) count, Walkway& walkway,
                         const CountOptions& options) {
  Tile* const tiles = walkway.terrain.tiles();
  const std::vector<TileIndex>& goals = walkway.ends.goals.states();
  walkway.is_bare = walkway.is_bare && goals.size() == 1;
  for (const TileIndex goal : goals) tiles[goal] = Tile::wall;
  mpz_class sum;
  for (const TileIndex goal : goals) {
    tiles[goal] = Tile::plain;
    for (const TileIndex start : walkway.ends.starts.states()) {
      if (!is_closed(tiles[start])) sum += count(walkway, start, goal, options);
    }
    tiles[goal] = Tile::wall;
  }
  return sum;
}

mpz_class count_any(Puzzle& puzzle, RouteKind kind, const CountOptions& options) {
  std::optional<Walkway> walkway = puzzle.walkway();
  const bool is_right_down = walkway && walkway->has_moves(right_down_moves());
  if (kind == RouteKind::shortest) {
    const bool all_cost_the_same =
        is_right_down && walkway->has_one_price() && walkway->has_two_ends();
    return all_cost_the_same ? sum_over_pairs(count_right_down, *walkway, options)
                             : count_shortest(puzzle, options);
  }
  if (is_right_down) return sum_over_pairs(count_right_down, *walkway, options);
  if (walkway && walkway->has_moves(four_moves())) {
    return sum_over_pairs(count_four_neighbour, *walkway, options);
  }
  return count_by_walking(simple_route_space(puzzle), options);
}

}  // namespace

std::string count_routes(Puzzle& puzzle, RouteKind kind, CountOptions options) {
  options.memory = puzzle.budget().memory();
  mpz_class count = count_any(puzzle, kind, options);
  if (options.modulus != 0) count %= options.modulus;
  return count.get_str();
}

void list_routes(Puzzle& puzzle, RouteKind kind, const std::function<bool(const Route&)>& visit) {
  const RouteSpace space =
      kind == RouteKind::shortest ? shortest_route_space(puzzle) : simple_route_space(puzzle);
  RouteWalker walker(space);
  // Layers can make every way on cross itself, and finding that out is exponential.
  const bool may_stall = space.has_shared_spots;
  const std::uint64_t patience = 50'000'000 + std::uint64_t{20} * num_vertices(space.graph);
  for (;;) {
    const std::uint64_t limit = may_stall ? walker.work() + patience : no_work_limit;
    if (walker.advance(limit)) {
      if (!visit(walker.route())) return;
    } else if (walker.work() <= limit) {
      return;
    } else {
      throw LimitError(
          formatted("expected the next route, or proof that there is none, within {:.0e} steps of "
                    "depth-first "
                    "search, found neither; where a cell has several states, routes that repeat no "
                    "cell can be "
                    "that hard to find",
                    static_cast<double>(patience)));
    }
  }
}

}  // namespace gridproof
