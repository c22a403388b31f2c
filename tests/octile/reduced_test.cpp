#include <cmath>

#include <boost/test/unit_test.hpp>

#include "grid/grid.hpp"
#include "gridproof/core/board.hpp"
#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/generate/random.hpp"
#include "gridproof/octile/many_queries.hpp"
#include "moving_ai.hpp"
#include "oracles/judges.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

namespace {

/// Noise, blocks, lakes and thin walls, which between them give diagonal gaps, corridors and
/// islands.
Board random_map(Random& random, int longest_side) {
  Board board({random.between(1, longest_side), random.between(1, longest_side)}, '.');
  for (int patches = random.between(0, longest_side / 2); patches > 0; --patches) {
    const Cell corner = random.cell(board.size());
    const char symbol = random.pick(std::string_view("@@@TW."));
    for_each_cell({random.pick({1, 1, 3, 12}), random.pick({1, 1, 3, 12})}, [&](Cell offset) {
      const Cell cell{corner.row + offset.row, corner.col + offset.col};
      if (board.size().contains(cell)) board.set(cell, symbol);
    });
  }
  const int noise = random.pick({0, 0, 3, 10, 25, 40});
  for_each_cell(board.size(), [&](Cell cell) {
    if (random.percent(noise)) board.set(cell, random.percent(90) ? '@' : 'W');
  });
  return board;
}

std::vector<std::string> rows_of(const Board& board) {
  std::vector<std::string> rows(static_cast<std::size_t>(board.rows()));
  for_each_cell(board.size(),
                [&](Cell cell) { rows[static_cast<std::size_t>(cell.row)] += board[cell]; });
  return rows;
}

oracle::Model octile_model(const Board& board, MapQuery query) {
  const oracle::GridRules naive{
      .moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}},
      .walls = "@T",
      .octile = true};
  oracle::Model model = oracle::grid_model(rows_of(board), naive);
  if (naive.walls.find(board[query.start]) == std::string::npos) {
    model.starts = {{query.start.row, query.start.col}};
  }
  model.goals = {{query.goal.row, query.goal.col}};
  return model;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reduced)

BOOST_AUTO_TEST_CASE(the_reduced_graph_agrees_with_dijkstra_on_the_full_one) {
  for (std::uint64_t seed = 0; seed < 250; ++seed) {
    Random random({seed});
    const Board board = random_map(random, seed % 5 == 0 ? 48 : 16);
    std::vector<MapQuery> queries(1);
    while (queries.size() < 30) {
      queries.push_back({random.cell(board.size()), random.cell(board.size())});
    }
    moving_ai::Map map{board.size(), ""};
    for (const std::string& row : rows_of(board)) map.symbols += row;
    const Terrain terrain = moving_ai::terrain_of(map, {});
    const auto reduced = answer_many(terrain, queries, {.want_routes = true}, {}, 2);
    const auto full =
        answer_many(terrain, queries, {GraphKind::explicit_graph, Algorithm::dijkstra}, {}, 1);
    for (std::size_t index = 0; index < queries.size(); ++index) {
      BOOST_TEST_INFO_SCOPE("seed " << seed << ", query " << index);
      const Cost cost = full[index].cost.value_or(-1);
      BOOST_REQUIRE_EQUAL(reduced[index].cost.value_or(-1), cost);
      if (cost < 0) continue;
      const auto replayed =
          oracle::cost_of(octile_model(board, queries[index]), walk_of(reduced[index].route));
      BOOST_REQUIRE_SMALL(replayed.value_or(-1) - octile::length(cost), 1e-7);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_full_graph_agrees_with_the_oracle) {
  const auto option = [](Cell cell) { return formatted("{},{}", cell.row, cell.col); };
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random({seed});
    const Board board = random_map(random, 8);
    const MapQuery query{random.cell(board.size()), random.cell(board.size())};
    std::string text =
        formatted("type octile\nheight {}\nwidth {}\nmap\n", board.rows(), board.cols());
    for (const std::string& row : rows_of(board)) text += row + '\n';
    BOOST_TEST_INFO_SCOPE(option(query.start) << " to " << option(query.goal) << '\n' << text);
    for_each_case(
        grid::problem({{"from", {option(query.start)}}, {"to", {option(query.goal)}}}), text,
        [&](Solution& solution) { check_searches(solution, octile_model(board, query)); });
  }
}

BOOST_AUTO_TEST_CASE(lengths_neither_drift_nor_tie) {
  BOOST_TEST(std::abs(octile::length(octile::distance(100'000, 300'000)) -
                      (200'000 + 100'000 * std::sqrt(2.0))) < 1e-9);
  // 80,782 diagonals are shorter than 114,243 straight steps by 4 millionths.
  BOOST_TEST(Cost{80'782} * octile::diagonal < Cost{114'243} * octile::straight);
  BOOST_TEST(Cost{33'461} * octile::diagonal > Cost{47'321} * octile::straight);
}

BOOST_AUTO_TEST_SUITE_END()
