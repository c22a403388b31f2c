#include "gridproof/count/four_neighbour.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/count/blocks.hpp"
#include "gridproof/count/frontier.hpp"
#include "gridproof/count/route_walker.hpp"

namespace gridproof {
namespace {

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

struct BlockBoard {
  Board board;
  Cell entry;
  Cell exit;
};

/// A block on a board of its own, turned so that its rows are the narrower side.
BlockBoard board_of(const Block& block) {
  const auto [top, bottom] = std::ranges::minmax(block.cells, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(block.cells, {}, &Cell::col);
  const Cell corner{top.row, left.col};
  const bool is_wide = right.col - left.col > bottom.row - top.row;
  const auto moved = [&](Cell cell) {
    const Cell inside{cell.row - corner.row, cell.col - corner.col};
    return is_wide ? Cell{inside.col, inside.row} : inside;
  };
  const Cell last = moved({bottom.row, right.col});
  BlockBoard item{Board({last.row + 1, last.col + 1}, '#'), moved(block.entry), moved(block.exit)};
  for (const Cell cell : block.cells) item.board.set(moved(cell), '.');
  return item;
}

mpz_class count_in_block(const Block& block, const CountOptions& options) {
  const BlockBoard item = board_of(block);
  const bool fits_frontier = item.board.cols() <= widest_frontier;
  // An open square of this side is, all by itself, more work than the method may take.
  const int hopeless_side = fits_frontier ? 19 : 7;
  if (const int side = largest_open_square(item.board); side >= hopeless_side) {
    throw LimitError(formatted(
        "expected open areas of at most {0} × {0} cells in a region {1} wide, found {2} × {2}; "
        "its simple routes would take too long to count",
        hopeless_side - 1, item.board.cols(), side));
  }
  if (fits_frontier) return count_by_frontier(item.board, item.entry, item.exit, options);
  Terrain terrain({item.board.size()}, four_moves(), options.memory);
  terrain.fill(Tile::wall);
  for (const Cell cell : item.board.find('.')) terrain.tiles()[terrain.index(cell)] = Tile::plain;
  const Ends ends{StateSet({terrain.index(item.entry)}), StateSet({terrain.index(item.exit)})};
  return count_by_walking(simple_route_space(terrain, ends, true, options.memory), options);
}

}  // namespace

mpz_class count_four_neighbour(const Walkway& walkway, TileIndex start, TileIndex goal,
                               const CountOptions& options) {
  const WalkwayGraph space =
      build_walkway_graph(walkway.terrain, {StateSet({start}), StateSet({goal})}, options.memory);
  // BGL's depth-first search keeps a long record for each vertex on its stack.
  options.memory.require(std::uint64_t{200} * num_vertices(space.graph), "the search for blocks");
  const auto blocks = blocks_between(space.graph, space.ends.starts.states().front(),
                                     space.ends.goals.states().front());
  if (!blocks) return 0;
  mpz_class product = 1;
  for (const Block& block : *blocks) product *= count_in_block(block, options);
  return product;
}

}  // namespace gridproof
