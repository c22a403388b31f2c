#include <cmath>

#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/generate/case_source.hpp"
#include "gridproof/judge/answers.hpp"
#include "gridproof/judge/checker.hpp"
#include "gridproof/judge/promises.hpp"
#include "oracles/judges.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

BOOST_AUTO_TEST_SUITE(contract)

BOOST_AUTO_TEST_CASE(every_search_agrees_with_the_oracle) {
  for (const Problem& each : catalog()) {
    for_each_sample(each, {}, [&](const Case& item, const oracle::Model& model) {
      check_searches(each.puzzle(item, 0), model);
    });
  }
}

BOOST_AUTO_TEST_CASE(one_graph_serves_all_the_queries_of_a_board) {
  const Problem& segments = problem("segments");
  const CaseSource source(segments, 5);
  for (std::uint64_t index = 0; index < 200; ++index) {
    const Case item = source.make(Series::small, index);
    for (const GraphKind graph : {GraphKind::automatic, GraphKind::explicit_graph}) {
      const std::vector<Answer> together = solve_case(segments, item, {.graph = graph});
      for (std::size_t query = 0; query < item.queries.size(); ++query) {
        const Input alone{{item.board, {item.queries[query]}}};
        BOOST_REQUIRE_EQUAL(
            together[query].cost.value_or(-1),
            std::lround(
                oracle::cheapest(oracle::read_model("segments", write_input(segments, alone)))
                    .value_or(-1)));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(generated_inputs_are_valid_and_read_back_the_same) {
  for (const Problem& each : catalog()) {
    const CaseSource source(each, 7);
    for (const SeriesName& series : all_series) {
      const bool is_dear = series.series == Series::limit || series.series == Series::large ||
                           series.series == Series::big_then_small;
      Input input;
      for (std::uint64_t index = 0; index < (is_dear ? 3 : 60); ++index) {
        input.push_back(source.make(series.series, index));
      }
      for (const Case& item : input) {
        BOOST_TEST_INFO_SCOPE(each.name << ' ' << series.name);
        BOOST_REQUIRE_EQUAL(broken_promise(each, item).value_or(""), "");
        BOOST_REQUIRE(parse(each, write_input(each, {&item, 1})) == Input{item});
      }
      if (each.limits.cases.contains(std::ssize(input))) {
        BOOST_REQUIRE(parse(each, write_input(each, input)) == input);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(written_outputs_read_back_the_same) {
  for (const Problem& each : catalog()) {
    const CaseSource source(each, 8);
    for (std::uint64_t index = 0; index < 50; ++index) {
      const Input input{source.make(Series::small, index)};
      const Checker checker(each, input);
      BOOST_REQUIRE(checker.check(checker.expected() + " \n").passed());
      if (each.read_route) {
        BOOST_REQUIRE(checker.claimed_route(checker.expected(), 0) ==
                      solve_case(each, input[0])[0].route);
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
