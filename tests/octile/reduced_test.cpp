#include <cmath>

#include <boost/test/unit_test.hpp>

#include "formats/moving_ai.hpp"
#include "gridproof/core/octile.hpp"
#include "gridproof/generate/random.hpp"
#include "gridproof/judge/route_check.hpp"
#include "gridproof/octile/many_queries.hpp"
#include "gridproof/search/find_routes.hpp"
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

}  // namespace

BOOST_AUTO_TEST_SUITE(reduced)

BOOST_AUTO_TEST_CASE(the_reduced_graph_agrees_with_dijkstra_on_the_full_one) {
  const Ruleset rules = moving_ai::map_rules();
  for (std::uint64_t seed = 0; seed < 250; ++seed) {
    Random random({seed});
    const Board board = random_map(random, seed % 5 == 0 ? 48 : 16);
    std::vector<Query> queries{{{{0, 0}}, {{0, 0}}}};
    while (queries.size() < 30) {
      queries.push_back({{random.cell(board.size())}, {random.cell(board.size())}});
    }
    const auto reduced = answer_many(rules, board, queries, {.want_routes = true}, 2);
    const auto full =
        find_routes(rules, board, queries,
                    {.graph = GraphKind::explicit_graph, .algorithm = Algorithm::dijkstra});
    for (std::size_t index = 0; index < queries.size(); ++index) {
      BOOST_TEST_INFO_SCOPE("seed " << seed << ", query " << index);
      BOOST_REQUIRE_EQUAL(reduced[index].cost.value_or(-1), full[index].cost.value_or(-1));
      if (!full[index].cost) continue;
      const RouteReport report = check_route({rules, board, queries[index]}, reduced[index].route);
      BOOST_REQUIRE(!report.fault && report.cost == full[index].cost);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_full_graph_agrees_with_the_oracle) {
  const Ruleset rules = moving_ai::map_rules();
  const oracle::GridRules naive{
      .moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}},
      .walls = "@T",
      .octile = true};
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random({seed});
    const Board board = random_map(random, 8);
    const Query query{{random.cell(board.size())}, {random.cell(board.size())}};
    std::vector<std::string> rows(static_cast<std::size_t>(board.rows()));
    for_each_cell(board.size(),
                  [&](Cell cell) { rows[static_cast<std::size_t>(cell.row)] += board[cell]; });
    oracle::Model model = oracle::grid_model(rows, naive);
    if (!rules.is_wall(board[query.starts[0]])) {
      model.starts = {{query.starts[0].row, query.starts[0].col}};
    }
    model.goals = {{query.goals[0].row, query.goals[0].col}};
    check_searches({rules, board, query}, model);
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
