#include <array>

#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/count/count_routes.hpp"
#include "gridproof/count/unique.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

namespace {

std::string count(const std::string& text, RouteKind kind, const CountOptions& options = {},
                  std::string_view name = "maze") {
  return count_routes(problem(name).puzzle(parse(problem(name), text)[0], 0), kind, options);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(counting)

BOOST_AUTO_TEST_CASE(counts_lists_and_witnesses_agree_with_brute_force) {
  for (const Problem& each : catalog()) {
    for_each_sample(
        each, {.tiny_cells = 5, .random_cases = 120, .most_cells = each.limits.square ? 64 : 36},
        [&](const Case& item, const oracle::Model& model) {
          const std::int64_t cells =
              each.rules.margin ? Size{item.board.rows() + 2, item.board.cols() + 2}.cells()
                                : item.board.size().cells();
          check_routes(
              each.puzzle(item, 0), model,
              cells <= (item.board.floors() > 1 || each.rules.moves.size() > 4 ? 16 : 21) ||
                  each.rules.moves.size() == 2);
        });
  }
}

BOOST_AUTO_TEST_CASE(the_frontier_takes_any_two_ends) {
  Problem wider = problem("p1605");
  wider.limits.rows = {4, 5};
  wider.limits.cols = {5, 6};
  for_each_sample(wider, {.tiny_cells = 0, .random_cases = 25},
                  [&](const Case& item, const oracle::Model& model) {
                    if (item.board.count('#') >= 3) {
                      BOOST_REQUIRE_EQUAL(count_routes(wider.puzzle(item, 0), RouteKind::simple),
                                          std::to_string(oracle::simple_walks(model).size()));
                    }
                  });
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
  const Input input = parse(problem("maze"), open_rows(1, 300'000));
  for (const RouteKind kind : {RouteKind::shortest, RouteKind::simple}) {
    std::size_t cells = 0;
    list_routes(problem("maze").puzzle(input[0], 0), kind, {},
                [&](const Route& route) { return (cells += route.size()) > 0; });
    BOOST_TEST(cells == 300'000U);
    BOOST_TEST(count_routes(problem("maze").puzzle(input[0], 0), kind) == "1");
  }
}

BOOST_AUTO_TEST_SUITE_END()
