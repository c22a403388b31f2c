#include <sstream>

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "support/shell.hpp"

using namespace support;

namespace {

struct Described : Shell {
  [[nodiscard]] nlohmann::json report(const std::string& arguments) const {
    const Result result = run("gridproof verify --json --seed 1 " + arguments);
    BOOST_REQUIRE_MESSAGE(result.code <= 1, result.err);
    return nlohmann::json::parse(result.out);
  }
  [[nodiscard]] std::string verdict(const std::string& arguments) const {
    return report(arguments).at("verdict");
  }
  void write_script(const std::string& name, const std::string& body) const {
    write(name, "#!/bin/sh\n" + body + "\n");
    out("chmod +x " + name);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(described, Described)

BOOST_AUTO_TEST_CASE(inputs_reach_a_limit_that_only_a_promise_states) {
  write("a.problem",
        "board 1..1000 by 1..1000 of \".#\"\npromise rows * cols <= 1200 and count('#') <= 3\n"
        "input:\n  rows cols\n  board\n");
  int rows = 0;
  int cols = 0;
  std::istringstream(out("gridproof gen a.problem --family limit")) >> rows >> cols;
  BOOST_TEST((rows * cols <= 1200 && (rows + 1) * cols > 1200), rows << " x " << cols);
  BOOST_TEST(out("gridproof gen a.problem --seed 7") == out("gridproof gen a.problem --seed 7"));
}

BOOST_AUTO_TEST_CASE(a_fault_is_shrunk_to_a_small_valid_input) {
  const auto found =
      report("tests/described/leaps.problem tests/described/leaps_wrong.py --cases 3000");
  BOOST_REQUIRE(found.at("verdict").get<std::string>() == "wrong-answer");
  const auto input = found.at("input").get<std::string>();
  BOOST_TEST(input.size() <= 26, input);
  BOOST_TEST(out("python3 tests/described/leaps_right.py", input) ==
             found.at("expected").get<std::string>());
}

BOOST_AUTO_TEST_CASE(right_solvers_pass_with_routes_of_their_own) {
  BOOST_TEST(verdict("tests/described/leaps.problem tests/described/leaps_right.py --cases 15") ==
             "passed");
  BOOST_TEST(verdict("fights tests/solvers/right/fights.py --seconds 1") == "passed");
}

BOOST_AUTO_TEST_CASE(a_reference_stands_in_for_the_rules) {
  write("a.problem", "board 1..9 by 1..9 of \".#\"\ninput:\n  board\n");
  write_script("count", "tr -cd '#' | wc -c");
  write_script("by-rows", "grep -c '#'; true");
  write_script("broken", "exit 3");
  BOOST_TEST(verdict("a.problem ./count --reference ./count --cases 20") == "passed");
  BOOST_TEST(report("a.problem ./by-rows --reference ./count").at("input").get<std::string>() ==
             "##\n");
  BOOST_TEST(
      verdict(
          "maze tests/solvers/right/maze.py --reference tests/solvers/right/maze.py --cases 5") ==
      "passed");

  const Result failed = run("gridproof verify a.problem ./count --reference ./broken");
  BOOST_TEST((failed.code == 2 && has(failed.err, "the reference failed (exit code 3)")),
             failed.err);
  BOOST_TEST(run("gridproof verify a.problem ./count").code == 2);
}

BOOST_AUTO_TEST_CASE(without_an_answer_only_a_crash_convicts) {
  write("a.problem", "board 1..3 square\nlimit 1 seconds 64 MB\ninput:\n  side\n");
  write_script("slow", "read n; while [ $n = 3 ]; do :; done; echo $n");
  write_script("wrong", "read n; echo $((n % 3))");
  write_script("crashing", "read n; [ $n != 3 ] && echo $n");
  const std::string options = " --reference ./slow --time-limit 0.2 --cases 12";
  const auto passed = report("a.problem ./wrong" + options);
  BOOST_TEST(passed.at("verdict").get<std::string>() == "passed");
  BOOST_TEST(passed.at("unchecked").get<int>() > 0);
  BOOST_TEST(passed.at("cases").get<int>() + passed.at("unchecked").get<int>() == 12);
  BOOST_TEST(verdict("a.problem ./crashing" + options) == "runtime-error");
}

BOOST_AUTO_TEST_CASE(swapped_rows_and_columns_are_named_as_the_cause) {
  for (const std::string arguments :
       {"segments tests/solvers/wrong/segments/swapped_axes.cpp",
        "maze tests/solvers/wrong/maze/swapped_size.cpp",
        "fights tests/solvers/wrong/fights/prints_column_first.cpp"}) {
    BOOST_TEST(has(report(arguments).at("causes").dump(), "rows and columns swapped"), arguments);
  }
}

BOOST_AUTO_TEST_CASE(lint_tries_the_promises_and_the_output) {
  write("a.problem", "board 1..3 square of \".#\"\npromise count('#') > 9\ninput:\n  board\n");
  const Result unmet = run("gridproof lint a.problem");
  BOOST_TEST((unmet.code == 1 && has(unmet.out, "a.problem:2:")), unmet.out);
  write("a.problem", "board 1..3 square of \".#\"\ninput:\n  board\nprint find('#')\n");
  const Result missing = run("gridproof lint a.problem");
  BOOST_TEST((missing.code == 1 && has(missing.out, "a promise is missing")), missing.out);
}

BOOST_AUTO_TEST_CASE(nothing_checked_is_no_pass) {
  write("a.problem",
        "board 1..3 square of \".#\"\npromise count('#') > 9\ninput:\n  board\nprint 1\n");
  const Result result = run("gridproof verify a.problem --cases 5 -- echo 1");
  BOOST_TEST((result.code == 2 && has(result.err, "nothing was checked")), result.err);
  BOOST_TEST(run("gridproof gen a.problem").code == 2);
}

BOOST_AUTO_TEST_SUITE_END()
