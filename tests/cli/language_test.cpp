#include <random>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

namespace {

/// Three lines, so that what follows starts on line 4.
constexpr const char* small_board = "board 1..9 by 1..9 of \".#SG\"\ninput:\n  board\n";

struct Language : Shell {
  Result solve(const std::string& statements, const std::string& board = "S.\n#G\n") const {
    write("a.problem", small_board + statements + "\n");
    return run("gridproof solve a.problem", board);
  }

  void expect_refusal(const std::string& statements, const std::string& part) const {
    const Result result = solve(statements);
    BOOST_TEST((result.code == 2 && has(result.err, part)), statements.substr(0, 99)
                                                                << " gave " << result.err);
  }

  void compare_with_python(const std::vector<std::string>& expressions) const {
    std::string ours;
    std::string theirs;
    for (const std::string& expression : expressions) {
      ours.append("print ").append(expression).append("\n");
      theirs.append("print(").append(expression).append(")\n");
    }
    const Result result = solve(ours);
    BOOST_TEST(result.err == "");
    BOOST_TEST(result.out == out("python3 -W ignore -", theirs));
  }
};

/// With few brackets, so that precedence decides. It divides by no zero and cannot overflow.
std::string random_expression(std::mt19937& random, int depth) {
  if (depth == 0) return std::to_string(static_cast<int>(random() % 19) - 9);
  static const std::vector<std::string> operators{" + ", " - ", " * ",  " & ",  " | ",
                                                  " ^ ", " < ", " == ", " >= ", " != "};
  std::string text = random_expression(random, depth - 1);
  const std::string other = random_expression(random, depth - 1);
  switch (random() % 7) {
    case 0: return text.append(random() % 2 == 0 ? " // -3" : " % -4");
    case 1: return text.append(random() % 2 == 0 ? " // 2" : " % 5");
    case 2: return std::string("(").append(text).append(")");
    case 3:
      return std::string("(").append(text).append(" if ").append(other).append(" > 0 else 7)");
    default: return text.append(operators[random() % operators.size()]).append(other);
  }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(language, Language)

BOOST_AUTO_TEST_CASE(arithmetic_is_that_of_python) {
  std::mt19937 random(1);
  std::vector<std::string> expressions(3000);
  for (std::string& expression : expressions) {
    expression.append("0 + (").append(random_expression(random, 4)).append(")");
  }
  compare_with_python(expressions);
}

BOOST_AUTO_TEST_CASE(functions_and_methods_are_those_of_python) {
  compare_with_python({
      "-2 ** 2, 2 ** 3 ** 2, -7 >> 1, 3 << 4, abs(-3)",
      "int(1 < 2 < 2), int(not 1 == 2), int(1 > 2 or 2 > 1 and 0 > 1)",
      "min(3, 1, 2), max([3, 9]), min([x for x in range(0)], default=-1)",
      "sum(x * y for x in range(1, 9, 3) for y in range(x) if y % 2 == 0)",
      "sum(range(5, -5, -2)), len(range(3, 3)), [4, 5, 6][-1], 'abc'[-2]",
      "len({1, 2} | {2, 3}), sum({1, 2, 3} - {2}), sum({1, 2} & {2, 3})",
      "int(any(x > 2 for x in [1, 2])), int(all(x > 0 for x in [1, 2]))",
      "'-'.join(sorted(['b', 'ab', 'a'])), ''.join(sorted(set('banana')))",
      "'aB'.lower(), 'aB'.upper(), 'banana'.count('an'), 'banana'.index('n')",
      "int('12'.isdigit()), int('a1'.islower()), int('1'.isupper()), int('an' in 'banana')",
      "chr(ord('a') + 2), str(-5) + '!', int('-12') + 1, f'{1 + 1}:{{}}'",
      "([1, 2] + [3]).index(3), [1, 2, 1].count(1), int([1, 2] < [1, 3])",
  });
}

BOOST_AUTO_TEST_CASE(an_error_shows_its_place_and_the_nearest_name) {
  const Result result = solve("start \"S\"\ngoal \"G\"\nmove fuor\nprint cost");
  BOOST_TEST(result.code == 2);
  BOOST_TEST((has(result.err, "a.problem:6:6: ") && has(result.err, "'four'")), result.err);
  BOOST_TEST((has(result.err, "move fuor\n") && has(result.err, "     ^")), result.err);
}

BOOST_AUTO_TEST_CASE(a_fault_is_refused_at_its_line) {
  for (const char* statement :
       {"print 1 +", "print (1", "print \"a", "prnt 1", "print 1 + 'a'", "print board.row",
        "print abs(1, 2)", "print here", "print True", "print inf", "print 1 // 0", "print 2 ** 63",
        "print 9223372036854775808", "print [1][1]", "print find('x')", "let a = a + 1\nprint a"}) {
    expect_refusal(statement, "a.problem:4:");
  }
}

BOOST_AUTO_TEST_CASE(past_a_limit_comes_a_refusal) {
  expect_refusal(std::string("print ").append(5000, '(').append("1").append(5000, ')'), "nest");
  expect_refusal(std::string("print ").append(5000, '-').append("1"), "nest");
  expect_refusal(std::string(2'000'000, '#'), "a.problem");
  expect_refusal("print len([x for x in range(10**12)])", "a.problem:4:");
  expect_refusal("print 7 ** 10**15", "a.problem:4:");

  write("a.problem", std::string(small_board) +
                         "state n = 0\nstart 'S'\ngoal '#'\nwall '#'\n"
                         "move four then n = n + 1\nprint len(reached)\n");
  const Result endless = run("gridproof solve a.problem --max-memory 20", "S.\n#G\n");
  BOOST_TEST((endless.code == 2 && has(endless.err, "memory")), endless.err);
}

BOOST_AUTO_TEST_CASE(each_kind_of_rule_gives_its_result) {
  const auto answer = [&](const std::string& rules, const std::string& board) {
    const Result result = solve("wall '#'\nstart 'S'\ngoal 'G'\n" + rules, board);
    return result.out + result.err;
  };
  BOOST_TEST(answer("move four up to 2\nprint cost", "S....G\n") == "3\n");
  BOOST_TEST(answer("slide four\nprint cost if found else -1", "S.G.\n") == "-1\n");
  BOOST_TEST(answer("slide four until board[there] == 'G'\nprint cost", "S.G.\n") == "1\n");
  BOOST_TEST(answer("move four\nwrap\nprint cost", "S#.G\n") == "1\n");
  BOOST_TEST(answer("move four\nmargin '.'\nprint cost", "S#G\n") == "4\n");
  BOOST_TEST(answer("move to find('G') costs 7\nprint cost", "S#G\n") == "7\n");
  BOOST_TEST(answer("move four\nprint best_ways, len(on_best)", "S..\n...\n..G\n") == "6 9\n");
  BOOST_TEST(answer("move four\nno revisits\nprint ways", "S..\n...\n..G\n") == "12\n");
  BOOST_TEST(answer("move four\nprint len(regions), farthest", "S.#G\n.##.\n") == "2 1\n");
  BOOST_TEST(answer("move four costs there.col\nminimize max\nprint cost", "S..G\n") == "3\n");
  BOOST_TEST(answer("move [right, down] costs there.row\nmaximize sum\nprint cost", "S.\n.G\n") ==
             "2\n");
  BOOST_TEST(has(answer("move four\nprint ways", "S.G\n"), "cycle"));
}

BOOST_AUTO_TEST_CASE(a_description_as_people_save_it_gives_the_same_answer) {
  write("a.problem",
        "\xEF\xBB\xBF"
        "board 1..9 by 1..9 of \".#\"  \r\ninput:\r\n\tboard\r\n\r\n# How many?\r\n"
        "print count(\"#\")");
  BOOST_TEST(out("gridproof solve a.problem", "#.\n##\n") == "3\n");
}

BOOST_AUTO_TEST_SUITE_END()
