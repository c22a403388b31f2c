#include "gridproof/judge/checker.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "gridproof/generate/random.hpp"
#include "gridproof/judge/promises.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

namespace {

std::string verdict_on(std::string_view name, const std::string& input, const std::string& output) {
  const Input cases = parse(problem(name), input);
  const Finding finding = Checker(problem(name), cases).check(output);
  return std::string(name_of(finding.verdict)) + ' ' + finding.message;
}

std::string fights_verdict(int seconds, const std::string& steps,
                           const std::string& board = "2 2\n..\n..\n") {
  return verdict_on("fights", board,
                    "It takes " + std::to_string(seconds) +
                        " seconds to reach the target position, let me show you the way.\n" +
                        steps + "FINISH\n");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(checking)

BOOST_AUTO_TEST_CASE(any_optimal_route_is_right) {
  BOOST_TEST(fights_verdict(2, "1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\n") == "passed ");
  BOOST_TEST(fights_verdict(2, "1s:(0,0)->(1,0) \r\n2s:(1,0)->(1,1)\r\n") == "passed ");
  for (const char* route : {"RD", "DR"}) {
    BOOST_TEST(verdict_on("cses1193", "2 2\nA.\n.B\n", std::string("YES\n2\n") + route) ==
               "passed ");
  }
}

BOOST_AUTO_TEST_CASE(the_first_bad_step_is_named) {
  BOOST_TEST(fights_verdict(1, "1s:(0,0)->(1,1)\n") ==
             "wrong-answer case 1, line 2: step 1, from (0,0) to (1,1), is not a legal move");
  BOOST_TEST(fights_verdict(2, "1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\n", "2 2\n.X\n..\n") ==
             "wrong-answer case 1, line 2: step 1, from (0,0) to (0,1), runs into 'X'");
  BOOST_TEST(
      fights_verdict(2, "1s:(0,0)->(0,1)\n2s:(0,1)->(-2147483648,2)\n") ==
      "wrong-answer case 1, line 3: step 2, from (0,1) to (-2147483648,2), leaves the board");
  BOOST_TEST(fights_verdict(2, "1s:(0,0)->(0,1)\n") ==
             "wrong-answer case 1, line 2: the route ends at (0,1), not at (1,1)");
  BOOST_TEST(fights_verdict(2, "1s:(0,1)->(1,1)\n") ==
             "wrong-answer case 1, line 2: the route starts at (0,1), not at (0,0)");
  BOOST_TEST(verdict_on("cses1193", "1 3\nA.B\n", "YES\n4\nRLRR\n") ==
             "wrong-answer case 1, line 1: the route costs 4, but the best costs 2");
}

BOOST_AUTO_TEST_CASE(the_text_must_fit_the_route) {
  BOOST_TEST(fights_verdict(2, "1s:(0,0)->(0,1)\n3s:(0,1)->(1,1)\n") ==
             "wrong-answer case 1, line 3: expected '2s:(0,1)->(1,1)', found '3s:(0,1)->(1,1)'");
  BOOST_TEST(fights_verdict(2, "1s:(0,0)->(0,1)\n2s:(1,0)->(1,1)\n") ==
             "wrong-answer case 1, line 3: expected '2s:(0,1)->(1,1)', found '2s:(1,0)->(1,1)'");
  BOOST_TEST(fights_verdict(2, "1s:(0,0)->(0,1)\n", "1 2\n.1\n") ==
             "wrong-answer case 1, line 3: expected '2s:FIGHT AT (0,1)', found 'FINISH'");
}

BOOST_AUTO_TEST_CASE(right_values_in_the_wrong_layout_are_a_presentation_error) {
  const std::string two = "2\n8 0 0 1 2\n8 0 0 2 4\n";
  BOOST_TEST(verdict_on("knight", two, "1 2\n") ==
             "presentation-error case 1, line 1: right values in the wrong layout: expected '1', "
             "found '1 2'");
  BOOST_TEST(verdict_on("knight", two, "12\n") ==
             "wrong-answer case 1, line 1: expected '1', found '12'");
  BOOST_TEST(verdict_on("knight", two, "1\n") ==
             "wrong-answer case 2, line 2: expected '2', found the end of the output");
  BOOST_TEST(verdict_on("knight", two, "1\n2\n3\n") ==
             "wrong-answer case 2, line 3: expected the end of the output, found '3'");
  BOOST_TEST(verdict_on("knight", two,
                        "\xEF\xBB\xBF"
                        "1 \r2\n\n\n") == "passed ");
}

BOOST_AUTO_TEST_CASE(a_line_that_stops_short_is_the_one_named) {
  BOOST_TEST(verdict_on("fights", "1 3\n.X.\n", "God please help our poor hero\nFINISH\n") ==
             "wrong-answer case 1, line 1: expected 'God please help our poor hero.', found 'God "
             "please help our poor hero'");
}

BOOST_AUTO_TEST_CASE(the_wrong_query_is_known) {
  const Input input = parse(problem("segments"), std::string(sample_input(problem("segments"))));
  const Checker checker(problem("segments"), input);
  BOOST_TEST(
      checker.check(boost::replace_first_copy(checker.expected(), "3 segments", "5 segments"))
          .query_index == 1U);
}

BOOST_AUTO_TEST_CASE(a_route_that_beats_the_reference_is_our_fault) {
  const Input input = parse(problem("cses1193"), "1 3\nA.B\n");
  for (const Answer& flawed : {Answer{}, Answer{4, {{0, 0}, {0, 1}, {0, 0}, {0, 1}, {0, 2}}}}) {
    BOOST_CHECK_THROW((void)Checker(problem("cses1193"), input, {{flawed}}).check("YES\n2\nRR\n"),
                      ReferenceBeaten);
  }
}

BOOST_AUTO_TEST_CASE(damaged_output_never_passes_and_never_throws) {
  for (const Problem& each : catalog()) {
    const Input input = parse(each, std::string(sample_input(each)));
    const Checker checker(each, input);
    Random random({1});
    for (int round = 0; round < 200; ++round) {
      std::string output = checker.expected();
      const auto at = static_cast<std::size_t>(
          random.between(0, static_cast<int>(output.find_last_not_of('\n'))));
      round % 2 == 0 ? output.erase(at)
                     : output.insert(at, 1, static_cast<char>(random.between(33, 255)));
      BOOST_REQUIRE_MESSAGE(!checker.check(output).passed(), each.name << ": " << output);
    }
  }
}

BOOST_AUTO_TEST_CASE(broken_promises_are_named) {
  const auto breach = [](std::string_view name, const std::string& text) {
    return broken_promise(problem(name), parse(problem(name), text)[0]).value_or("");
  };
  BOOST_TEST(breach("maze", "1 3\nS#G\n") == "expected a goal that can be reached, found no route");
  BOOST_TEST(breach("fights", "2 2\n1.\n..\n") ==
             "expected the start on an open cell, found it on '1'");
  BOOST_TEST(breach("knight", "1\n301 0 0 1 1\n") == "expected 4 to 300 rows, found 301");
  BOOST_TEST(breach("segments", "2 1\nXX\n1 1 1 1\n0 0 0 0\n") ==
             "expected two different ends, found the same cell twice");
}

BOOST_AUTO_TEST_SUITE_END()
