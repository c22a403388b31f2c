#include <array>

#include <boost/test/unit_test.hpp>

#include "gridproof/core/board.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/count/count_routes.hpp"
#include "gridproof/count/unique.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

namespace {

std::string count(const std::string& text, RouteKind kind, const CountOptions& options = {}) {
  const auto description = problem("maze").describe();
  const Instance instance = parse(*description, text).at(0);
  Solution solution(*description, instance, options.memory);
  std::string routes;
  solution.main_search()->on_puzzle(
      [&](Puzzle& puzzle) { routes = count_routes(puzzle, kind, options); });
  return routes;
}

/// Whether the oracle can walk through them all.
bool has_few_simple_routes(const Problem& problem, Solution& solution) {
  if (problem.name == "lattice" || problem.name == "cses1638") return true;
  const Instance& item = solution.evaluator().instance();
  const int ring = problem.name == "segments" ? 2 : 0;
  const bool has_many_moves = item.floors > 1 || problem.name == "uva532" ||
                              problem.name == "knight" || problem.name == "uva439";
  return (item.rows + ring) * (item.cols + ring) * item.floors <= (has_many_moves ? 16 : 21);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(counting)

BOOST_AUTO_TEST_CASE(counts_lists_and_witnesses_agree_with_brute_force) {
  for (const Problem& each : all_problems()) {
    const bool is_square = each.describe()->shape.is_square || each.name == "uva439";
    for_each_sample(each, {.tiny_cells = 5, .random_cases = 120, .most_cells = is_square ? 64 : 36},
                    [&](Solution& solution, const oracle::Model& model) {
                      check_routes(solution, model, has_few_simple_routes(each, solution));
                    });
  }
}

BOOST_AUTO_TEST_CASE(the_frontier_takes_any_two_ends) {
  int compared = 0;
  const auto check = [&](Solution& solution, const oracle::Model& model) {
    solution.main_search()->on_puzzle([&](Puzzle& puzzle) {
      int walls = 0;
      for_each_cell(puzzle.properties().extent.size,
                    [&](Cell cell) { walls += static_cast<int>(puzzle.look(cell).is_wall); });
      if (walls < 3) return;
      ++compared;
      BOOST_REQUIRE_EQUAL(count_routes(puzzle, RouteKind::simple),
                          std::to_string(oracle::simple_walks(model).size()));
    });
  };
  for_each_sample(altered("p1605", "1..5 by 1..5", "4..5 by 5..6"),
                  {.tiny_cells = 0, .random_cases = 25}, check);
  BOOST_TEST(compared > 20);
}

BOOST_AUTO_TEST_CASE(two_moves_onto_the_same_cell_are_one_route) {
  for (const char* moves :
       {"move [right, down]\nmove right", "move [right, down, right]",
        "move [right, down]\nmove down costs 5", "move [right, down]\nmove to here + right"}) {
    BOOST_TEST_INFO_SCOPE(moves);
    const Problem twice = altered("lattice", "move [right, down]", moves);
    BOOST_TEST(solve(twice, "3 3\n") == "6\n");
    for_each_puzzle(twice, "3 3\n", [](Puzzle& puzzle) {
      for (const RouteKind kind : {RouteKind::shortest, RouteKind::simple}) {
        BOOST_TEST(count_routes(puzzle, kind) == "6");
        int listed = 0;
        list_routes(puzzle, kind, [&](const Route& /*route*/) { return ++listed > 0; });
        BOOST_TEST(listed == 6);
      }
    });
    for_each_puzzle(twice, "2 2\n..\n#.\n", [](Puzzle& puzzle) {
      BOOST_TEST(witness_routes(puzzle, RouteKind::shortest).size() == 1U);
      BOOST_TEST(witness_routes(puzzle, RouteKind::simple).size() == 1U);
    });
  }
}

BOOST_AUTO_TEST_CASE(open_squares_give_oeis_a007764) {
  const std::array known{"1",
                         "2",
                         "12",
                         "184",
                         "8512",
                         "1262816",
                         "575780564",
                         "789360053252",
                         "3266598486981642",
                         "41044208702632496804"};
  int side = 0;
  for (const char* expected : known) {
    ++side;
    BOOST_TEST(count(open_rows(side, side), RouteKind::simple) == expected);
  }
  BOOST_TEST(count(open_rows(10, 10), RouteKind::simple, {.modulus = 9223372036854775807}) ==
             "4150720555213393576");
}

BOOST_AUTO_TEST_CASE(a_ladder_doubles_with_each_rung) {
  // The three lengths take the three kinds of exact arithmetic.
  for (const int rungs : {100, 300, 1000}) {
    std::string power = "1";
    for (int doubling = 1; doubling < rungs; ++doubling) {
      int carry = 0;
      for (auto digit = power.rbegin(); digit != power.rend(); ++digit, carry /= 10) {
        *digit = static_cast<char>('0' + (carry += 2 * (*digit - '0')) % 10);
      }
      if (carry > 0) power.insert(power.begin(), '1');
    }
    BOOST_TEST(count(open_rows(2, rungs), RouteKind::simple) == power);
  }
}

BOOST_AUTO_TEST_CASE(a_ring_too_wide_for_the_frontier_is_walked) {
  std::string ring = open_rows(1, 50);
  for (int row = 0; row < 48; ++row) ring += '.' + std::string(48, '#') + ".\n";
  BOOST_TEST(count(ring + open_rows(1, 50), RouteKind::simple) == "2");
}

BOOST_AUTO_TEST_CASE(shortest_routes_of_an_open_maze_are_the_binomial) {
  BOOST_TEST(count(open_rows(200, 150), RouteKind::shortest) + "\n" ==
             solve("lattice", "200 150\n"));
}

BOOST_AUTO_TEST_CASE(hopeless_counts_are_refused) {
  BOOST_CHECK_THROW(count(open_rows(25, 25), RouteKind::simple), LimitError);
  BOOST_CHECK_THROW(count(open_rows(100, 100), RouteKind::simple), LimitError);
  BOOST_CHECK_THROW(count(open_rows(14, 14), RouteKind::simple, {.memory = MemoryBudget(1 << 20)}),
                    LimitError);
}

BOOST_AUTO_TEST_CASE(a_long_corridor_needs_no_deep_stack) {
  for_each_puzzle(problem("maze"), open_rows(1, 300'000), [](Puzzle& puzzle) {
    for (const RouteKind kind : {RouteKind::shortest, RouteKind::simple}) {
      std::size_t cells = 0;
      list_routes(puzzle, kind, [&](const Route& route) { return (cells += route.size()) > 0; });
      BOOST_TEST(cells == 300'000U);
      BOOST_TEST(count_routes(puzzle, kind) == "1");
    }
  });
}

BOOST_AUTO_TEST_SUITE_END()
