#include "gridproof/count/count_routes.hpp"

#include <algorithm>
#include <vector>

#include <boost/range/iterator_range.hpp>

#include "gridproof/core/sorting.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/count/dag_count.hpp"
#include "gridproof/count/four_neighbour.hpp"
#include "gridproof/count/right_down.hpp"
#include "gridproof/count/route_walker.hpp"

namespace gridproof {
namespace {

mpz_class count_shortest(const Puzzle& puzzle, const CountOptions& options) {
  const RouteSpace space = shortest_route_space(puzzle, options.memory);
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
      if (std::ranges::binary_search(space.ends.starts, vertex)) count.add_start();
      if (space.ends.goals.contains(vertex)) total += count.ways();
      count.sweep(space.graph, vertex, vertex + 1, [](Vertex /*vertex*/) { return false; });
    }
    return total;
  });
}

/// Adds up a count for one start and one goal over all such pairs, with the other goals as walls.
mpz_class sum_over_pairs(mpz_class (*count)(const Puzzle&, const CountOptions&),
                         const Puzzle& puzzle, const CountOptions& options) {
  const std::vector<Cell> goals = distinct(puzzle.query.goals);
  Ruleset rules = puzzle.rules;
  constexpr char other_goal = '\x7F';
  if (goals.size() > 1) rules.walls += other_goal;
  mpz_class sum;
  for (const Cell goal : goals) {
    Board fenced = goals.size() > 1 ? puzzle.board : Board();
    for (const Cell other : goals) {
      if (other != goal) fenced.set(other, other_goal);
    }
    for (const Cell start : distinct(puzzle.query.starts)) {
      sum += count({rules, goals.size() > 1 ? fenced : puzzle.board, {{start}, {goal}}}, options);
    }
  }
  return sum;
}

mpz_class count_any(const Puzzle& puzzle, RouteKind kind, const CountOptions& options) {
  const Ruleset& rules = puzzle.rules;
  const bool remembers = rules.keys || rules.breaks > 0;
  const bool is_right_down = rules.moves == right_down_moves() && !remembers;
  if (kind == RouteKind::shortest) {
    const bool all_cost_the_same =
        is_right_down && rules.is_unweighted() && puzzle.query.has_two_ends();
    return all_cost_the_same && !options.explicit_graph ? count_right_down(puzzle, options)
                                                        : count_shortest(puzzle, options);
  }
  if (is_right_down) return sum_over_pairs(count_right_down, puzzle, options);
  if (rules.moves == four_moves() && !remembers) {
    return sum_over_pairs(count_four_neighbour, puzzle, options);
  }
  return count_by_walking(simple_route_space(puzzle, options.memory), options);
}

}  // namespace

std::string count_routes(const Puzzle& puzzle, RouteKind kind, const CountOptions& options) {
  mpz_class count = count_any(puzzle, kind, options);
  if (options.modulus != 0) count %= options.modulus;
  return count.get_str();
}

void list_routes(const Puzzle& puzzle, RouteKind kind, const MemoryBudget& memory,
                 const std::function<bool(const Route&)>& visit) {
  const RouteSpace space = kind == RouteKind::shortest ? shortest_route_space(puzzle, memory)
                                                       : simple_route_space(puzzle, memory);
  RouteWalker walker(space);
  // Keys and broken walls can make every way on cross itself, and finding that out is exponential.
  const bool may_stall =
      kind == RouteKind::simple && (puzzle.rules.keys || puzzle.rules.breaks > 0);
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
                    "search, found neither; with keys or breaks, routes that repeat no cell can be "
                    "that hard to find",
                    static_cast<double>(patience)));
    }
  }
}

}  // namespace gridproof
