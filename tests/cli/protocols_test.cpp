#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

namespace {

struct CheckShell : Shell {
  CheckShell() {
    write("in", "2 8 0 0 7 0 8 0 0 0 0");
    write("right", "5\n0\n");
    write("wrong", "5\n1\n");
    write("layout", "5 0\n");
  }

  /// The exit codes for the three outputs, each of which `command` finds in $f.
  [[nodiscard]] std::string codes(const std::string& command) const {
    return out("for f in right wrong layout; do gridproof check " + command +
               " >/dev/null 2>&1; printf '%s ' $?; done");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(protocols, CheckShell)

BOOST_AUTO_TEST_CASE(the_name_says_whether_layout_counts) {
  BOOST_TEST(codes("knight in $f right") == "0 1 1 ");
  BOOST_TEST(codes("poj1915 in $f right") == "0 1 1 ");
  BOOST_TEST(codes("boj7562 in $f right") == "0 1 0 ");
  BOOST_TEST(run("yes | gridproof check knight in -").code == 1);
  for (const std::string name :
       {"boj2178", "boj2206", "boj6087", "cses1193", "cses1638", "p1605"}) {
    out("{ echo; tr '\\n' '\\t' < data/" + name + "/sample.out; } | gridproof check " + name +
        " data/" + name + "/sample.in -");
  }
  // Words that run together are wrong for any judge.
  write("maze", "1 2\nAB\n");
  BOOST_TEST(run("gridproof check cses1193 maze -", "YES1 R").out.starts_with("wrong-answer"));
}

BOOST_AUTO_TEST_CASE(testlib_has_its_exit_codes) {
  BOOST_TEST(codes("knight --protocol testlib in $f right") == "0 1 2 ");
  BOOST_TEST(codes("knight --protocol testlib --testset tests --group '' in $f right") == "0 1 2 ");
  BOOST_TEST(codes("knight --protocol testlib in right $f") == "0 3 0 ");
  BOOST_TEST(codes("knight --protocol testlib in missing right") == "2 2 2 ");
  for (const char* failing : {"missing $f right", "in $f missing", "in $f", "in $f right --bogus",
                              "in $f right report -xml", "in $f right -appes",
                              "in $f right no/report", "in $f right --testset"}) {
    BOOST_TEST(codes(std::string("knight --protocol=testlib ") + failing) == "3 3 3 ", failing);
  }
}

BOOST_AUTO_TEST_CASE(testlib_gets_a_report) {
  const Result plain = run("gridproof check knight --protocol testlib in wrong right report");
  BOOST_TEST(plain.err == "wrong answer case 2, line 2: expected '0', found '1'\n");
  BOOST_TEST(read("report") == "case 2, line 2: expected '0', found '1'");

  write("odd", "</result>é&\n");
  BOOST_TEST(run("gridproof check knight --protocol testlib in odd right report -appes").code == 1);
  BOOST_TEST(read("report") ==
             R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = "wrong-answer">)"
             "case 1, line 1: expected '5', found '&lt;/result&gt;&#233;&amp;'</result>\n");
  for (const auto& [files, outcome] : {std::pair("right right", "\"accepted\""),
                                       {"layout right", "\"presentation-error\""},
                                       {"right wrong", "\"fail\""}}) {
    run("gridproof check knight --protocol testlib in " + std::string(files) + " report -APPES");
    BOOST_TEST(has(read("report"), outcome));
  }
}

BOOST_AUTO_TEST_CASE(icpc_judges_as_its_default_validator) {
  BOOST_TEST(codes("knight --protocol icpc in right . < $f") == "42 43 42 ");
  BOOST_TEST(codes("knight --protocol icpc in right ./ space_change_sensitive < $f") ==
             "42 43 43 ");
  BOOST_TEST(read("judgemessage.txt").starts_with("presentation-error: case 1, line 1"));
  BOOST_TEST(codes("knight --protocol icpc in wrong . < $f") == "3 3 3 ");

  write("maze", "2 2\nA.\n.B\n");
  write("answer", "YES\n2\nRD\n");
  BOOST_TEST(run("gridproof check cses1193 --protocol icpc maze answer .", "yes 2 dr").code == 42);
  BOOST_TEST(
      run("gridproof check cses1193 --protocol icpc maze answer . case_sensitive", "yes 2 DR")
          .code == 43);
}

BOOST_AUTO_TEST_SUITE_END()
