#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

namespace {

struct FileShell : Shell {
  void check_refusal(const std::string& command, const std::string& reason) const {
    const Result result = run(command);
    BOOST_TEST((result.code == 2 && has(result.err, reason)), command << ": " << result.err);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(files, FileShell)

BOOST_AUTO_TEST_CASE(no_command_overwrites_what_it_reads) {
  out("cp data/maze/sample.in in.txt; cp data/grid/rooms.map* .; cp tests/solvers/right/knight.c "
      "mine.c; "
      "echo 22 > right; ln -s in.txt soft; ln in.txt hard; sha1sum in.txt rooms* mine.c right > "
      "sums");
  for (const char* command :
       {"verify maze mine.c -o mine.c", "verify maze -o mine.c -- make run",
        "verify maze -o mine.c -- cat mine.c", "verify maze mine.c --input in.txt -o in.txt",
        "verify maze mine.c --reference right -o right", "solve maze in.txt -o in.txt",
        "solve maze in.txt -o ./soft", "solve maze in.txt -o hard", "solve maze -o in.txt < in.txt",
        "count maze in.txt -o in.txt", "draw maze in.txt -o in.txt",
        "dot fights in.txt --output right -o right", "scen rooms.map.scen -o rooms.map.scen",
        "scen rooms.map.scen -o rooms.map"}) {
    check_refusal(std::string("gridproof ") + command, "will not overwrite");
  }
  BOOST_TEST(run("gridproof check maze --protocol testlib in.txt right right right").code == 3);
  out("sha1sum -c sums");
  BOOST_TEST(
      out("gridproof solve maze in.txt -o maze; gridproof solve maze in.txt -o maze; cat maze") ==
      "22\n");
}

BOOST_AUTO_TEST_CASE(save_replaces_only_its_own_result) {
  const std::string verify = "gridproof verify maze --jobs 1 ";
  write("input.txt", "mine\n");
  check_refusal(verify + "--save . -- echo 0", "input.txt is in the way");
  BOOST_TEST(read("input.txt") == "mine\n");
  BOOST_TEST(run(verify + "--save . --force -- echo 0").code == 1);
  BOOST_TEST(run(verify + "--save . --input input.txt -- echo 99").code == 1);
  BOOST_TEST(read("output.txt") == "99\n");
  write("expected.txt", "changed\n");
  check_refusal(verify + "--save . -- echo 0", "expected.txt is in the way");
}

BOOST_AUTO_TEST_CASE(a_suite_is_never_mixed_with_other_tests) {
  out("mkdir own; echo mine > own/sample.in");
  check_refusal("gridproof gen knight --suite own", "sample.in is in the way");
  BOOST_TEST(out("ls -A own") == "sample.in\n");
  BOOST_TEST(out("gridproof gen knight --suite own --force; cat own/sample.in") == "mine\n");
  // The second suite is the shorter.
  BOOST_TEST(out("gridproof gen maze --suite suite; touch suite/notes.md; gridproof gen knight "
                 "--suite suite; ls suite | wc -l") == "35\n");
}

BOOST_AUTO_TEST_CASE(verify_fails_before_the_hunt_if_it_cannot_write) {
  for (const char* option : {"-o no/such/dir/x", "-o data", "--save /dev/null/x"}) {
    check_refusal("gridproof verify maze " + std::string(option) + " -- touch \"$PWD/ran\"",
                  "cannot write");
  }
  out("test ! -e ran");
}

BOOST_AUTO_TEST_SUITE_END()
