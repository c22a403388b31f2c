#include "gridproof/count/count_routes.hpp"

#include <algorithm>
#include <vector>

#include <boost/range/iterator_range.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/count/blocks.hpp"
#include "gridproof/count/dag_count.hpp"
#include "gridproof/count/frontier.hpp"
#include "gridproof/count/route_walker.hpp"
#include "gridproof/rules/walk.hpp"

namespace gridproof {
namespace {

mpz_class count_by_walking(const RouteSpace& space, const CountOptions& options) {
  RouteWalker walker(space);
  std::uint64_t count = 0;
  while (walker.advance(most_walking_work)) {
    if (++count % 4096 == 0 && options.on_progress)
      options.on_progress(fmt::format("{} routes so far", count));
  }
  if (walker.work() > most_walking_work) {
    throw LimitError(fmt::format(
        "expected a count within {:.0e} steps of depth-first search, found {} routes and no end",
        static_cast<double>(most_walking_work), count));
  }
  return count;
}

mpz_class count_shortest(const Puzzle& puzzle, const CountOptions& options) {
  const RouteSpace space = shortest_route_space(puzzle, options.memory);
  if (!space.is_dag) return count_by_walking(space, options);
  std::size_t longest_edge = 0;
  for (Vertex vertex = 0; vertex < num_vertices(space.graph); ++vertex) {
    for (const Vertex next : boost::make_iterator_range(adjacent_vertices(vertex, space.graph))) {
      longest_edge = std::max<std::size_t>(longest_edge, next - vertex);
    }
  }
  return count_dag_paths(space.graph, space.ends, longest_edge, options);
}

/// With right and down moves the tiles are in topological order already, and every route is simple.
mpz_class count_right_down(const Puzzle& puzzle, const CountOptions& options) {
  const auto is_on_board = [&](char wall) { return puzzle.board.contains(wall); };
  if (puzzle.query.starts.size() + puzzle.query.goals.size() == 2 &&
      std::ranges::none_of(puzzle.rules.walls, is_on_board)) {
    const int rows = puzzle.query.goals[0].row - puzzle.query.starts[0].row;
    const int cols = puzzle.query.goals[0].col - puzzle.query.starts[0].col;
    mpz_class binomial;
    if (rows >= 0 && cols >= 0)
      mpz_bin_uiui(binomial.get_mpz_t(), static_cast<unsigned>(rows + cols),
                   static_cast<unsigned>(rows));
    return binomial;
  }
  const Terrain terrain(puzzle, options.memory);
  const LazyGraph graph{Walk<2>(terrain)};
  const auto row_length = static_cast<std::size_t>(terrain.offset(1));
  options.memory.require(2 * row_length * sizeof(mpz_class), "a row of counts");
  return count_dag_paths(graph, ends_of(graph.rules(), puzzle.query), row_length, options);
}

int largest_open_square(const Board& board) {
  std::vector<int> sides(static_cast<std::size_t>(board.cols()) + 1);
  int largest = 0;
  int above_left = 0;
  for_each_cell(board.size(), [&](Cell cell) {
    const auto col = static_cast<std::size_t>(cell.col);
    const int side =
        board[cell] == '.' ? 1 + std::min({sides[col], sides[col + 1], above_left}) : 0;
    above_left = std::exchange(sides[col + 1], side);
    largest = std::max(largest, side);
  });
  return largest;
}

/// A block on a board of its own, turned so that its rows are the narrower side.
Case block_case(const Block& block) {
  const auto [top, bottom] = std::ranges::minmax(block.cells, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(block.cells, {}, &Cell::col);
  const Cell corner{top.row, left.col};
  const bool is_wide = right.col - left.col > bottom.row - top.row;
  const auto moved = [&](Cell cell) {
    const Cell inside{cell.row - corner.row, cell.col - corner.col};
    return is_wide ? Cell{inside.col, inside.row} : inside;
  };
  const Cell last = moved({bottom.row, right.col});
  Case item{Board({last.row + 1, last.col + 1}, '#'),
            {{{moved(block.entry)}, {moved(block.exit)}}}};
  for (const Cell cell : block.cells) item.board.set(moved(cell), '.');
  return item;
}

mpz_class count_in_block(const Block& block, const CountOptions& options) {
  const Case item = block_case(block);
  const Query& query = item.queries.front();
  const bool fits_frontier = item.board.cols() <= widest_frontier;
  // An open square of this side is, all by itself, more work than the method may take.
  const int hopeless_side = fits_frontier ? 19 : 7;
  if (const int side = largest_open_square(item.board); side >= hopeless_side) {
    throw LimitError(fmt::format(
        "expected open areas of at most {0} × {0} cells in a region {1} wide, found {2} × {2}; "
        "its simple routes would take too long to count",
        hopeless_side - 1, item.board.cols(), side));
  }
  if (fits_frontier) return count_by_frontier(item.board, query.starts[0], query.goals[0], options);
  return count_by_walking(simple_route_space({Ruleset{}, item.board, query}, options.memory),
                          options);
}

/// From one start to one goal, with the other goals out of the way.
mpz_class count_four_neighbour(const Puzzle& puzzle, Cell start, Cell goal,
                               const CountOptions& options) {
  Board board = puzzle.board;
  for (const Cell other : puzzle.query.goals) {
    if (other == goal) continue;
    if (other == start) return 0;
    board.set(other, puzzle.rules.walls.front());
  }
  const RouteSpace space =
      simple_route_space({puzzle.rules, board, {{start}, {goal}}}, options.memory);
  const std::vector<Vertex> goals = space.ends.goals.states();
  if (space.ends.starts.empty() || goals.empty()) return 0;
  const auto blocks = blocks_between(space.graph, space.ends.starts.front(), goals.front());
  if (!blocks) return 0;
  mpz_class product = 1;
  for (const Block& block : *blocks) product *= count_in_block(block, options);
  return product;
}

std::vector<Cell> distinct(std::vector<Cell> cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

mpz_class count_simple(const Puzzle& puzzle, const CountOptions& options) {
  const Ruleset& rules = puzzle.rules;
  if (rules.moves != four_moves() || rules.keys || rules.breaks > 0 || rules.walls.empty()) {
    return count_by_walking(simple_route_space(puzzle, options.memory), options);
  }
  mpz_class sum;
  for (const Cell start : distinct(puzzle.query.starts)) {
    for (const Cell goal : distinct(puzzle.query.goals))
      sum += count_four_neighbour(puzzle, start, goal, options);
  }
  return sum;
}

mpz_class count_any(const Puzzle& puzzle, RouteKind kind, const CountOptions& options) {
  const Ruleset& rules = puzzle.rules;
  if (rules.moves == right_down_moves() && !rules.keys && rules.breaks == 0) {
    const bool all_cost_the_same =
        rules.is_unweighted() && puzzle.query.starts.size() + puzzle.query.goals.size() == 2;
    if (kind == RouteKind::simple || (all_cost_the_same && !options.explicit_graph))
      return count_right_down(puzzle, options);
  }
  return kind == RouteKind::shortest ? count_shortest(puzzle, options)
                                     : count_simple(puzzle, options);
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
  while (walker.advance() && visit(walker.route())) {
  }
}

}  // namespace gridproof
