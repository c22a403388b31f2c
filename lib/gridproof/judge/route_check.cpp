#include "gridproof/judge/route_check.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"
#include "gridproof/rules/puzzle_rules.hpp"

namespace gridproof {
namespace {

std::string name_of(Cell cell) { return formatted("({},{})", cell.row, cell.col); }

std::string why_illegal(const Puzzle& puzzle, Cell to) {
  if (!puzzle.board.size().contains(to)) return "leaves the board";
  if (puzzle.rules.is_wall(puzzle.board[to])) return formatted("runs into '{}'", puzzle.board[to]);
  return "is not a legal move";
}

}  // namespace

RouteReport check_route(const Puzzle& puzzle, const Route& route) {
  const auto is_among = [](const std::vector<Cell>& ends, Cell cell) {
    return std::ranges::find(ends, cell) != ends.end();
  };
  if (!is_among(puzzle.query.starts, route.front())) {
    return {RouteFault{0, formatted("the route starts at {}, not at {}", name_of(route.front()),
                                    name_of(puzzle.query.starts.front()))}};
  }
  const Terrain terrain(puzzle, {});
  const auto [legal, cost] = replay(PuzzleRules(terrain), route);
  if (legal == 0) return {RouteFault{0, "the route starts on a wall"}};
  if (legal < route.size()) {
    return {
        RouteFault{legal, formatted("step {}, from {} to {}, {}", legal, name_of(route[legal - 1]),
                                    name_of(route[legal]), why_illegal(puzzle, route[legal]))}};
  }
  if (!is_among(puzzle.query.goals, route.back())) {
    return {RouteFault{legal, formatted("the route ends at {}, not at {}", name_of(route.back()),
                                        name_of(puzzle.query.goals.front()))}};
  }
  return {std::nullopt, cost};
}

}  // namespace gridproof
