#include <boost/algorithm/string/replace.hpp>

#include "verify/reports.hpp"

using namespace support;

namespace {

struct JudgeShell : VerifyShell {
  /// A right solver of `knight` that first runs `code` in each case, whose number is in `number`.
  void write_knight(const std::string& code) const {
    write("knight.c", boost::replace_first_copy(std::string(R"(
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #include <time.h>
      static short moves[300 * 300];
      static int queue[300 * 300];
      static void burn(double seconds) {
        for (clock_t start = clock(); clock() - start < seconds * CLOCKS_PER_SEC;) {}
      }
      static void take(size_t megabytes) {
        for (volatile char *at = malloc(megabytes << 20), *end = at + (megabytes << 20); at < end; at += 4096) *at = 1;
      }
      int main(void) {
        int cases, side, row, col, goal_row, goal_col;
        scanf("%d", &cases);
        for (int number = 1; number <= cases; ++number) {
          scanf("%d %d %d %d %d", &side, &row, &col, &goal_row, &goal_col);
          CODE;
          memset(moves, 0, sizeof *moves * side * side);
          moves[queue[0] = row * side + col] = 1;
          for (int head = 0, tail = 1; head < tail; ++head)
            for (int r = -2; r <= 2; ++r)
              for (int c = -2; c <= 2; ++c) {
                row = queue[head] / side + r, col = queue[head] % side + c;
                if (abs(r * c) != 2 || row < 0 || col < 0 || row >= side || col >= side || moves[row * side + col]) continue;
                moves[queue[tail++] = row * side + col] = moves[queue[head]] + 1;
              }
          printf("%d\n", moves[goal_row * side + goal_col] - 1);
        }
      })"),
                                                "CODE", code));
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(judges, JudgeShell)

BOOST_AUTO_TEST_CASE(a_fault_that_needs_three_cases_is_shown_on_three) {
  for (const auto& [code, expected] : {std::pair("while (number == 3) burn(1)", "time-limit"),
                                       {"while (number == 3) take(1)", "memory-limit"},
                                       {"while (number == 3) puts(\"again\")", "output-limit"}}) {
    write_knight(code);
    const auto report = verify("knight knight.c --cases 500 --time-limit 0.5 --memory-limit 64");
    BOOST_TEST(report["verdict"] == expected, report);
    BOOST_TEST(report.value("input", "").starts_with("3\n"), report);
  }
}

BOOST_AUTO_TEST_CASE(cases_that_are_only_slow_together_get_a_note) {
  out("gridproof gen knight --family small --cases 8 > eight");
  write_knight("burn(0.04)");
  const auto slow = verify("knight knight.c --input eight --cases 1 --time-limit 0.2 --jobs 1");
  BOOST_TEST((slow["verdict"] == "passed" && has(slow["notes"].dump(), "each case keeps it alone")),
             slow);
  write_knight("take(8)");
  const auto leaky = verify("poj1915 knight.c --input eight --cases 1 --jobs 1");
  BOOST_TEST((leaky["verdict"] == "passed" && leaky.contains("notes")), leaky);
}

BOOST_AUTO_TEST_CASE(the_limits_are_those_of_the_name_typed) {
  write_knight("if (number == 1) take(29)");
  BOOST_TEST(verdict("poj1915 knight.c --cases 5") == "passed");
  write_knight("if (number == 1) take(40)");
  BOOST_TEST(verdict("poj1915 knight.c --cases 5") == "memory-limit");
  BOOST_TEST(verdict("knight knight.c --cases 5") == "passed");
  write_knight("burn(100)");
  BOOST_TEST(verify("poj1915 knight.c --cases 1")["message"] == "no answer within 1 s");

  for (const auto& [name, limits] : {std::pair("poj1101", "1 s and 10 MB"),
                                     {"poj1915", "1 s and 30 MB"},
                                     {"poj2243", "1 s and 64 MB"},
                                     {"poj2251", "1 s and 64 MB"},
                                     {"hdu1242", "1 s and 32 MB"},
                                     {"hdu1728", "1 s and 32 MB"},
                                     {"hdu1429", "2 s and 32 MB"},
                                     {"cses1638", "1 s and 512 MB"},
                                     {"uva710", "2 s and 512 MB"}}) {
    BOOST_TEST(has(out(std::string("gridproof list ") + name), limits), name);
  }
}

BOOST_AUTO_TEST_CASE(a_runtime_does_not_count_against_a_small_limit) {
  BOOST_TEST(verdict("poj1101 tests/solvers/right/segments.java --cases 14") == "passed");
  BOOST_TEST(verdict("poj1101 tests/bench/baselines/segments.cpp --cases 200") == "passed");
  BOOST_TEST(verdict("poj1915 tests/solvers/right/knight.py --cases 7") == "passed");
}

BOOST_AUTO_TEST_CASE(hdu1429_has_an_empty_line_between_cases) {
  BOOST_TEST(out("gridproof gen hdu1429 --cases 3 --rows 2 | grep -n '^$'") == "4:\n8:\n");
  BOOST_TEST(
      verdict("hdu1429 --cases 200 -- sh -c \"awk 'left < 0 { if (NF) exit 1; left = 0; next } "
              "{ print } left == 0 { left = \\$1; next } --left == 0 { left = -1 }' | gridproof "
              "solve hdu1429\"") == "passed");
}

BOOST_AUTO_TEST_CASE(p1605_has_an_obstacle) {
  BOOST_TEST(out("gridproof gen p1605 --suite suite; head -qn1 suite/*.in | cut -d' ' -f3 | sort "
                 "-n | sed -n '1p;$p'") == "1\n10\n");
  BOOST_TEST(run("gridproof validate p1605", "2 2 0\n1 1 2 2\n").code == 1);
  BOOST_TEST(out("gridproof solve p1605", "2 2 0\n1 1 2 2\n") == "2\n");
}

BOOST_AUTO_TEST_CASE(a_pass_says_only_what_was_covered) {
  const auto pass = [&](const std::string& name) {
    return out("gridproof verify " + name + " --cases 1500 -- gridproof solve " + name);
  };
  BOOST_TEST(has(pass("hdu1242"), " cells with one start."));
  BOOST_TEST(has(pass("segments"), " cells with one query."));
  BOOST_TEST(has(pass("fights"), " cells made of '.X19'."));
  BOOST_TEST(has(pass("hdu1429"), " cells made of '.*aA' with a limit at or next to its cost."));
}

BOOST_AUTO_TEST_CASE(a_solver_gets_only_the_symbols_that_it_was_promised) {
  write("in", "S G\n  #\n#  \n");
  BOOST_TEST(has(run("gridproof verify grid --spaces cells --input in -- true").err,
                 "a solver need not handle that"));
}

BOOST_AUTO_TEST_SUITE_END()
