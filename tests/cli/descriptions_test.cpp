#include <string>

#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(descriptions, Shell)

// The built-in problems share no rules with the descriptions, and have oracles of their own.
BOOST_AUTO_TEST_CASE(each_agrees_with_the_built_in_problem) {
  BOOST_TEST(out(R"(set -e
    for file in data/*/*.problem; do
      name=$(basename "$file" .problem)
      gridproof lint "$file" >log
      gridproof check "$file" "data/$name/sample.in" "data/$name/sample.out" >log
      case $name in fights|knight|segments|uva*|hdu*) cases=100 seeds=2 ;; *) cases=1 seeds=8 ;; esac
      for seed in $(seq $seeds); do
        gridproof gen "$name" --family small --cases $cases --seed "$seed" >in
        gridproof validate "$file" in >log
        gridproof solve "$file" in >described
        gridproof solve "$name" in >built-in
        gridproof check "$name" in described >log
        gridproof check "$file" in built-in >log
      done
      echo "$name"
    done | wc -l)") == "16\n");
}

BOOST_AUTO_TEST_CASE(any_best_route_is_right_and_no_other) {
  write("in", "2 3\nA..\n.#B\n");
  write("open", "2 2\nA.\n.B\n");
  const auto check = [&](const std::string& input, const std::string& output) {
    write("out", output);
    return run("gridproof check data/cses1193/cses1193.problem " + input + " out");
  };
  BOOST_TEST(check("open", "YES\n2\nRD\n").code == 0);
  BOOST_TEST(check("open", "YES\n2\nDR\n").code == 0);
  for (const char* wrong : {"YES\n3\nDRR\n", "YES\n3\nRR\n", "YES\n3\nRRDU\n", "YES\n5\nRLRRD\n",
                            "YES\n3\nRLRRD\n", "NO\n", "", "YES\n3\nRRD\nYES\n"}) {
    BOOST_TEST(check("in", wrong).code == 1, wrong);
  }
  BOOST_TEST(has(check("in", "YES\n3\nDRR\n").out, "step 2"));
}

BOOST_AUTO_TEST_CASE(limits_and_promises_bound_validate_alone) {
  for (const char* input : {"1 2\n11\n", "2 2\n10\n01\n"}) {
    BOOST_TEST(run("gridproof validate data/boj2178/boj2178.problem", input).code == 1, input);
    BOOST_TEST(run("gridproof solve data/boj2178/boj2178.problem", input).code == 0, input);
  }
}

BOOST_AUTO_TEST_CASE(a_call_reads_and_writes_json) {
  write("call.problem",
        "board 1..9 by 1..9 of 0..9\nnumber k 0..9\ncall cellsAbove(board, k)\n"
        "return [p for p in cells if board[p] > k] in any order\n");
  write("in", "[[1,5],[7,2]]\n4\n");
  BOOST_TEST(out("gridproof solve call.problem in") == "[[0,1],[1,0]]\n");
  BOOST_TEST(run("gridproof check call.problem in -", "[[1, 0], [0, 1]]\n").code == 0);
  BOOST_TEST(run("gridproof check call.problem in -", "[[1, 0], [1, 0]]\n").code == 1);
  BOOST_TEST(run("gridproof solve call.problem", "[[1,5],[7]]\n4\n").code == 2);
}

BOOST_AUTO_TEST_CASE(lint_names_the_sample_that_fails) {
  const Result result =
      run("sed 's/^4$/5/' data/maze/maze.problem >a.problem; gridproof lint a.problem");
  BOOST_TEST((result.code == 1 && has(result.out, "this sample fails")), result.out);
}

BOOST_AUTO_TEST_SUITE_END()
