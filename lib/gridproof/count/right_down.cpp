#include "gridproof/count/right_down.hpp"

#include <algorithm>
#include <array>

#include "gridproof/core/parallel.hpp"
#include "gridproof/count/dag_count.hpp"
#include "gridproof/graph/lazy_graph.hpp"
#include "gridproof/rules/walk.hpp"

namespace gridproof {
namespace {

constexpr State least_tiles_for_two_cores = 200'000;

/// Counts from the start down to the middle row and from the goal up to it, and multiplies there.
/// The numbers stay shorter, and each half can have a core.
template <class Arithmetic>
mpz_class meet_in_the_middle(Arithmetic arithmetic, const Terrain& terrain, Cell start, Cell goal) {
  const LazyGraph graph{BlindWalk<2, Side::forward>(terrain)};
  const auto row_length = static_cast<std::size_t>(terrain.offset(1));
  const State first = terrain.index(start);
  const State last = terrain.index(goal);
  // No move crosses from one row's end to the next row's start, so only downward ones are cut.
  const State cut =
      terrain.index({(start.row + goal.row + 1) / 2, terrain.extent().has_margin ? -1 : 0});
  const Tile* const tiles = terrain.tiles();

  std::array halves{DagCount(arithmetic, row_length), DagCount(arithmetic, row_length)};
  const auto count_half = [&](unsigned half) {
    halves.at(half).add_start();
    // Read from the goal backward, the tiles are the board turned round, with the same moves.
    half == 0
        ? halves[0].sweep(graph, first, cut, [=](State index) { return is_closed(tiles[index]); })
        : halves[1].sweep(graph, cut, last + 1,
                          [=](State index) { return is_closed(tiles[cut + last - index]); });
  };
  if (last - first >= least_tiles_for_two_cores) {
    in_parallel(2, count_half);
  } else {
    count_half(0);
    count_half(1);
  }

  mpz_class total;
  for (std::size_t col = 0; col < row_length; ++col) {
    total += halves[0].ways(col) * halves[1].ways(row_length - 1 - col);
  }
  return total;
}

}  // namespace

mpz_class count_right_down(const Walkway& walkway, TileIndex start_tile, TileIndex goal_tile,
                           const CountOptions& options) {
  const Terrain& terrain = walkway.terrain;
  const Cell start = terrain.cell(start_tile);
  const Cell goal = terrain.cell(goal_tile);
  const int rows = goal.row - start.row;
  const int cols = goal.col - start.col;
  if (rows < 0 || cols < 0) return 0;
  if (walkway.is_bare) {
    mpz_class binomial;
    mpz_bin_uiui(binomial.get_mpz_t(), static_cast<unsigned>(rows + cols),
                 static_cast<unsigned>(std::min(rows, cols)));
    return binomial;
  }

  if (rows == 0) {
    return std::none_of(terrain.tiles() + start_tile, terrain.tiles() + goal_tile + 1,
                        [](Tile tile) { return is_closed(tile); })
               ? 1
               : 0;
  }
  options.memory.require(
      2 * static_cast<std::uint64_t>(terrain.offset(1)) * (sizeof(RunningSum) + 48),
      "two rows of counts");
  return with_arithmetic(options.modulus, [&](auto arithmetic) {
    return meet_in_the_middle(arithmetic, terrain, start, goal);
  });
}

}  // namespace gridproof
