#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include "gridproof/generate/random.hpp"
#include "gridproof/output/facts.hpp"
#include "gridproof/output/output_checker.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace gridproof::language;
using namespace support;

namespace {

/// Requires a problem that holds its description, as all but `grid` do.
OutputChecker checker_for(const Problem& problem, const std::string& input) {
  const Description& description = *problem.describe();
  return {description, parse(description, input)};
}

std::string verdict_on(std::string_view name, const std::string& input, const std::string& output) {
  const Finding finding = checker_for(problem(name), input).check(output, {});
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
             "wrong-answer case 1, line 2: expected '1s:(0,0)->(0,1)', found '1s:(0,1)->(1,1)'");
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
  const OutputChecker checker = checker_for(problem("segments"), sample_input(problem("segments")));
  const std::string output =
      boost::replace_first_copy(checker.expected(), "3 segments", "5 segments");
  BOOST_TEST(checker.check(output, {}).query_index == 1U);
}

BOOST_AUTO_TEST_CASE(a_route_that_beats_the_reference_is_our_fault) {
  // These rules reward arriving late, which no search allows for.
  const Problem flawed = altered("cses1193", "move four",
                                 "move four costs 9 if board[there] == 'B' and time < 2 else 1");
  BOOST_CHECK_THROW((void)checker_for(flawed, "1 3\nA.B\n").check("YES\n4\nRLRR\n", {}),
                    ReferenceBeaten);
}

BOOST_AUTO_TEST_CASE(an_answer_is_confirmed_only_if_the_explicit_graph_gives_it) {
  for (const char* name : {"maze", "cses1193"}) {
    const std::string input = name == std::string("maze") ? "2 1\nS\nG\n" : "2 1\nA\nB\n";
    Description description = *altered(name, "move four", "move four if dir != down").describe();
    BOOST_CHECK_NO_THROW(OutputChecker(description, parse(description, input)).confirm(0));
    // A false profile misleads the tables, but not the explicit graph.
    Profile profile = *description.searches.front().profile;
    profile.moves.reads_dir = false;
    description.searches.front().profile = std::make_shared<const Profile>(profile);
    BOOST_CHECK_THROW(OutputChecker(description, parse(description, input)).confirm(0),
                      std::logic_error);
  }
}

BOOST_AUTO_TEST_CASE(a_claimed_route_is_read_whatever_the_other_cases_say) {
  const OutputChecker checker = checker_for(problem("fights"), "1 2\n..\n2 2\n.X\n..\n");
  const auto claim = [&](const std::string& steps) {
    return checker.claimed_route(
        "God please help our poor hero.\nFINISH\nIt takes 2 seconds to reach the target position, "
        "let me show you the way.\n" +
            steps + "FINISH\n",
        1, 0);
  };
  const auto cells = [&](const ClaimedRoute& claimed) {
    return cells_of(claimed.route.value(), checker.cases()[1]);
  };
  const ClaimedRoute right = claim("1s:(0,0)->(1,0)\n2s:(1,0)->(1,1)\n");
  BOOST_TEST((right.is_complete && right.fault.empty()));
  BOOST_CHECK((cells(right) == Route{{0, 0}, {1, 0}, {1, 1}}));
  const ClaimedRoute wrong = claim("1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\n");
  BOOST_TEST(!wrong.is_complete);
  BOOST_TEST(wrong.fault == "step 1, from (0,0) to (0,1), runs into 'X'");
  BOOST_CHECK((cells(wrong) == Route{{0, 0}, {0, 1}}));
}

BOOST_AUTO_TEST_CASE(damaged_output_never_passes_and_never_throws) {
  for (const Problem& each : all_problems()) {
    TextReader reader("in", sample_input(each));
    Input input(each, reader);
    const OutputChecker checker = input.checker();
    Random random({1});
    for (int round = 0; round < 200; ++round) {
      std::string output = checker.expected();
      const auto at = static_cast<std::size_t>(
          random.between(0, static_cast<int>(output.find_last_not_of('\n'))));
      round % 2 == 0 ? output.erase(at)
                     : output.insert(at, 1, static_cast<char>(random.between(33, 255)));
      BOOST_REQUIRE_MESSAGE(!checker.check(output, {}).passed(), each.name << ": " << output);
    }
  }
}

BOOST_AUTO_TEST_CASE(broken_promises_are_named) {
  const auto breach = [](std::string_view name, const std::string& text) -> std::string {
    TextReader reader("in", text);
    try {
      count_valid_cases(*problem(name).describe(), reader);
    } catch (const InputError& error) {
      return error.what();
    }
    return {};
  };
  for (const auto& [name, text, start, end] :
       {std::array{"maze", "1 3\nS#G\n", "in:1:1: expected a goal that can be reached",
                   "found no route"},
        {"fights", "2 2\n1.\n..\n",
         "in:1:1: expected an input that keeps 'promise board[top_left] == \".\"' at fights:",
         "found '1' on its left side"},
        {"knight", "1\n301\n0 0\n1 1\n", "in:2:1: expected the number of rows to be from 4 to 300",
         "found 301"},
        {"segments", "2 1\nXX\n1 1 1 1\n0 0 0 0\n0 0\n",
         "in:1:1: expected an input that keeps 'promise a != b' at segments:",
         "found '(0,0)' on its left side (query 1)"}}) {
    const std::string message = breach(name, text);
    BOOST_TEST((message.starts_with(start) && message.ends_with(end)), message);
  }
}

BOOST_AUTO_TEST_SUITE_END()
