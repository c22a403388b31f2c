#include <cmath>

#include <boost/test/unit_test.hpp>

#include "gridproof/output/facts.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/synthesis/instance_source.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace gridproof::language;
using namespace support;

BOOST_AUTO_TEST_SUITE(contract)

BOOST_AUTO_TEST_CASE(every_search_agrees_with_the_oracle) {
  BOOST_TEST(all_problems().size() >= 17U);
  for (const Problem& each : all_problems()) for_each_sample(each, {}, check_searches);
}

BOOST_AUTO_TEST_CASE(breadth_first_search_is_refused_only_where_moves_differ_in_cost) {
  for (const char* name : {"maze", "knight", "boj2178", "boj2206", "hdu1429", "uva532", "grid"}) {
    const std::string input = sample_input(problem(name));
    BOOST_TEST(solve(problem(name), input, {.algorithm = Algorithm::bfs}) == solve(name, input));
  }
  for (const char* name : {"fights", "segments", "boj6087", "hdu1242", "hdu1728"}) {
    BOOST_CHECK_THROW(
        solve(problem(name), sample_input(problem(name)), {.algorithm = Algorithm::bfs}), Refusal);
  }
}

BOOST_AUTO_TEST_CASE(one_solution_serves_all_the_queries_of_a_board) {
  const Problem& segments = problem("segments");
  const auto description = segments.describe();
  const InstanceSource source(*description, 5);
  for (std::uint64_t index = 0; index < 200; ++index) {
    const Instance item = source.make(Series::small, index).value();
    for (const GraphKind graph : {GraphKind::automatic, GraphKind::explicit_graph}) {
      Solution solution(*description, item, {}, Budget::unbounded, {graph});
      for (std::size_t query = 0; query < item.queries.size(); ++query) {
        solution.enter_query(query);
        const auto best = oracle::cheapest(model_of(segments, *description, item, query));
        BOOST_REQUIRE_EQUAL(solution.main_search()->cost().value_or(-1),
                            std::lround(best.value_or(-1)));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(generated_inputs_are_valid_and_read_back_the_same) {
  for (const Problem& each : all_problems()) {
    const auto description = each.describe();
    const InstanceSource source(*description, 7);
    const auto check = [&](const std::vector<Instance>& input) {
      const std::string text = write_input(*description, input);
      TextReader reader("in", text);
      BOOST_REQUIRE_EQUAL(count_valid_cases(*description, reader), std::ssize(input));
      BOOST_REQUIRE(reads_as(*description, text, input));
    };
    for (const SeriesName& series : all_series) {
      BOOST_TEST_INFO_SCOPE(each.name << ' ' << series.name);
      const bool is_dear = series.series == Series::limit || series.series == Series::large ||
                           series.series == Series::big_then_small;
      std::vector<Instance> input;
      for (std::uint64_t index = 0; index < (is_dear ? 3 : 60); ++index) {
        std::vector alone{source.make(series.series, index).value()};
        BOOST_REQUIRE(source.enter_all(alone));
        check(alone);
        input.push_back(alone.front());
      }
      if (!source.case_counts().has(Number{std::ssize(input)})) continue;
      BOOST_REQUIRE(source.enter_all(input));
      check(input);
    }
  }
}

BOOST_AUTO_TEST_CASE(written_outputs_read_back_the_same) {
  for (const Problem& each : all_problems()) {
    const auto description = each.describe();
    const InstanceSource source(*description, 8);
    for (std::uint64_t index = 0; index < 50; ++index) {
      const Instance item = source.make(Series::small, index).value();
      const OutputChecker checker(*description, {item});
      BOOST_REQUIRE(checker.check(checker.expected() + " \n", {}).passed());
      BOOST_REQUIRE_NO_THROW(checker.confirm(0));
      if (!description->searches.front().is_route_printed) continue;
      const auto claimed = checker.claimed_route(checker.expected(), 0, 0).route;
      Solution solution(*description, item);
      const auto& best = solution.main_search()->best();
      BOOST_REQUIRE_EQUAL(claimed.has_value(), best.has_value());
      if (claimed && best) BOOST_REQUIRE(cells_of(*claimed, item) == cells_of(*best, item));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
