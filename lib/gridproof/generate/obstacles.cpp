#include "gridproof/generate/obstacles.hpp"

#include <algorithm>
#include <cstdlib>

#include "gridproof/core/text.hpp"
#include "gridproof/judge/promises.hpp"
#include "gridproof/search/find_routes.hpp"

namespace gridproof {
namespace {

/// Without its ends, and without the cells of the outer ring.
Route route_on_board(const Problem& problem, const Case& item) {
  const Query& query = item.queries.front();
  Route route = find_route(problem.puzzle(item, 0), {.want_routes = true}).route;
  std::erase_if(route, [&](Cell cell) {
    return !item.board.size().contains(cell) || cell == query.starts.front() ||
           cell == query.goals.front();
  });
  return route;
}

std::string door_symbols(const Problem& problem) {
  std::string doors = problem.alphabet->extras;
  std::erase_if(doors, [](char symbol) { return !is_upper(symbol); });
  return doors;
}

}  // namespace

void wall_in_goal(const Problem& problem, Case& item) {
  const Cell goal = item.queries.front().goals.front();
  for (const Move move : problem.rules.moves) {
    const Cell cell{goal.row - move.rows - move.floors * item.board.rows_per_floor(),
                    goal.col - move.cols};
    if (item.board.size().contains(cell)) item.board.set(cell, problem.alphabet->wall);
  }
}

void dig_route(const Problem& problem, Case& item, Random& random) {
  const Query& query = item.queries.front();
  const Cell goal = query.goals.front();
  for (Cell cell = query.starts.front(); cell != goal;) {
    const int floors =
        goal.row / item.board.rows_per_floor() - cell.row / item.board.rows_per_floor();
    const int rows = goal.row - cell.row;
    const int cols = goal.col - cell.col;
    if (floors != 0) {
      cell.row += floors > 0 ? item.board.rows_per_floor() : -item.board.rows_per_floor();
    } else if (random.between(1, std::abs(rows) + std::abs(cols)) <= std::abs(rows)) {
      cell.row += rows > 0 ? 1 : -1;
    } else {
      cell.col += cols > 0 ? 1 : -1;
    }
    if (item.board[cell] == problem.alphabet->wall) item.board.set(cell, problem.alphabet->open);
  }
}

void relay_keys(const Problem& problem, Case& item) {
  Route route = route_on_board(problem, item);
  std::string doors = door_symbols(problem);
  doors.resize(std::min(doors.size(), route.size() / 4));
  // From the goal backward, so the route is used up from both ends.
  for (const char door : doors) {
    item.board.set(route.back(), door);
    route.pop_back();
    std::ranges::reverse(route);
    item.board.set(route.back(), other_case(door));
    route.pop_back();
  }
  if (!doors.empty()) item.queries.front().starts = {route[route.size() / 2]};
  settle_ends(problem, item);
}

void block_route(const Problem& problem, Case& item, Random& random) {
  const Route route = route_on_board(problem, item);
  for (int walls = problem.rules.breaks + random.pick({0, 0, 0, 1}); walls > 0 && !route.empty();
       --walls) {
    item.board.set(random.pick(route), problem.alphabet->wall);
  }
}

void lock_route(const Problem& problem, Case& item, Random& random) {
  const Route route = route_on_board(problem, item);
  const std::string doors = door_symbols(problem);
  if (route.empty() || doors.empty()) return;
  for (int count = random.between(1, static_cast<int>(doors.size())); count > 0; --count) {
    const char door = random.pick(doors);
    item.board.set(random.pick(route), door);
    // Most keys can be fetched, or few boards would have a route.
    Query fetch{item.queries.front().starts, {random.cell(item.board.size())}};
    for (int tries = 0; tries < 3 && !find_route({problem.rules, item.board, fetch}).cost;
         ++tries) {
      fetch.goals = {random.cell(item.board.size())};
    }
    item.board.set(fetch.goals.front(), other_case(door));
  }
}

}  // namespace gridproof
