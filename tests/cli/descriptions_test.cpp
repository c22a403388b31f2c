#include <string>

#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(descriptions, Shell)

BOOST_AUTO_TEST_CASE(the_source_of_each_problem_is_that_problem) {
  BOOST_TEST(out(R"(set -e
    for name in $(gridproof list | cut -d' ' -f1 | grep -vx grid); do
      gridproof list "$name" --source >mine.problem
      grep -q '^about ' mine.problem
      gridproof lint mine.problem | grep -q '[1-9] samples\? passed'
      gridproof solve mine.problem "data/$name/sample.in" | cmp - "data/$name/sample.out"
      echo "$name"
    done | wc -l)") == "16\n");
  BOOST_TEST(run("gridproof list grid --source").code == 2);
  BOOST_TEST(out("gridproof solve POJ1915", "1 8 0 0 1 2") == "1\n");
}

BOOST_AUTO_TEST_CASE(every_command_takes_a_description) {
  const auto on_leaps = [&](const std::string& command) {
    return out("gridproof " + command + " tests/described/leaps.problem", "1 5 1\nS.#.G\n");
  };
  BOOST_TEST(on_leaps("count") == "1\n");
  BOOST_TEST(on_leaps("routes") == "(0,0) (0,1) (0,3) (0,4)\n");
  BOOST_TEST(on_leaps("unique --of simple") == "unique\n(0,0) (0,1) (0,3) (0,4)\n");
  BOOST_TEST(has(on_leaps("draw"), "cost 3\n  0 1 2 3 4\n0 S 1 # 2 G\n"));
  BOOST_TEST(has(on_leaps("dot"), R"(state="leaps=1")"));
  BOOST_TEST(has(on_leaps("export"), R"xml(<data key="move">(0,2)</data>)xml"));
  BOOST_TEST(out("gridproof gen tests/described/leaps.problem --suite suite 2>&1") ==
             "wrote 70 tests to suite\n");
}

BOOST_AUTO_TEST_CASE(a_named_search_can_be_drawn) {
  write("fire.problem",
        "board 1..9 by 1..9 of '.F'\ninput:\n  board\nsearch fire:\n  start 'F'\n  move four\n"
        "print fire.farthest\n");
  BOOST_TEST(
      has(out("gridproof draw fire.problem --search fire --distances", "F..\n"), "S0  1  2"));
  const Result unnamed = run("gridproof draw fire.problem", "F..\n");
  BOOST_TEST((unnamed.code == 2 && has(unnamed.err, "--search may be fire")), unnamed.err);
  const Result routes = run("gridproof routes fire.problem --search fire", "F..\n");
  BOOST_TEST((routes.code == 2 && has(routes.err, "no goal")), routes.err);
}

BOOST_AUTO_TEST_CASE(rules_under_which_waiting_helps_cannot_use_time) {
  const auto with_move = [&](const std::string& move) {
    write("a.problem",
          "board 1..5 by 1..5 of 0..9\ninput:\n  rows cols\n  board\nstart top_left\n"
          "goal bottom_right\n" +
              move + "\nprint cost if found else -1\n");
    return run("gridproof lint a.problem");
  };
  BOOST_TEST(with_move("move four if time < board[there]").code == 0);
  const Result result = with_move("move four if time >= board[there]");
  BOOST_TEST((result.code == 1 && has(result.out, "arriving later can help")), result.out);
  BOOST_TEST(run("gridproof verify a.problem -- true").code == 2);
}

BOOST_AUTO_TEST_CASE(any_best_route_is_right_and_no_other) {
  write("in", "2 3\nA..\n.#B\n");
  write("open", "2 2\nA.\n.B\n");
  const auto check = [&](const std::string& input, const std::string& output) {
    write("out", output);
    return run("gridproof check cses1193 " + input + " out");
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
    BOOST_TEST(run("gridproof validate boj2178", input).code == 1, input);
    BOOST_TEST(run("gridproof solve boj2178", input).code == 0, input);
  }
}

BOOST_AUTO_TEST_CASE(names_that_double_an_empty_text_are_refused) {
  std::string text = "board 1..9 by 1..9 of s40\ninput:\n  board\nlet s0 = ''\n";
  for (int level = 1; level <= 40; ++level) {
    const std::string half = std::to_string(level - 1);
    text.append("let s").append(std::to_string(level));
    text.append(" = s").append(half).append(" + s").append(half).append("\n");
  }
  write("a.problem", text);
  const Result result = run("gridproof lint a.problem");
  BOOST_TEST(has(result.out + result.err, "this many symbols"), result.out << result.err);
}

BOOST_AUTO_TEST_CASE(a_start_on_a_wall_has_no_route_though_walls_may_break) {
  BOOST_TEST(out("gridproof solve boj2206", "1 2\n10\n") == "-1\n");
}

BOOST_AUTO_TEST_CASE(a_search_that_cannot_be_drawn_says_why) {
  write("a.problem",
        "board 1..9 by 1..9 of '.'\ninput:\n  board\nsearch all:\n  move four\n"
        "print len(all.regions)\n");
  BOOST_TEST(has(run("gridproof draw a.problem --search all", "..\n").err, "has a 'start'"));
}

BOOST_AUTO_TEST_CASE(no_revisits_bounds_a_counter_for_simple_routes) {
  write("a.problem",
        "board 1..3 by 1..3 of '.SG'\ninput:\n  board\nstate steps = 0\nno revisits\nstart 'S'\n"
        "goal 'G' if steps > 1\nmove four then steps = steps + 1\nprint ways\n");
  BOOST_TEST(out("gridproof routes a.problem --of simple", "SG\n..\n") ==
             "(0,0) (1,0) (1,1) (0,1)\n");
  BOOST_TEST(out("gridproof count a.problem --of simple", "S..\n...\n..G\n") == "12\n");
}

BOOST_AUTO_TEST_CASE(lint_meets_an_input_without_a_route) {
  const Result result =
      run("sed 's/^print .*/print cost/;/^sample/,$d' tests/described/leaps.problem >a.problem\n"
          "gridproof lint a.problem");
  BOOST_TEST((result.code == 1 && has(result.out, "inf cannot be printed")), result.out);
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
      run("gridproof list maze --source | sed 's/^4$/5/' >a.problem; gridproof lint a.problem");
  BOOST_TEST((result.code == 1 && has(result.out, "this sample fails")), result.out);
}

BOOST_AUTO_TEST_SUITE_END()
