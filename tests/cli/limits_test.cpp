#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

namespace {

std::string rows_of(int count, const std::string& row) {
  std::string text;
  while (count-- > 0) text += row + '\n';
  return text;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(limits, Shell)

BOOST_AUTO_TEST_CASE(the_largest_numbers_are_refused) {
  for (const char* command :
       {"gen grid --from 2147483647,0", "gen grid --to 0,2147483647",
        "gen grid --from 100000,100000", "verify grid --from 2147483647,0 -- true",
        "solve grid --from 2147483647,2147483647", "draw grid --around 2147483647,-2147483648",
        "gen grid --rows 2147483647"}) {
    BOOST_TEST(run(std::string("gridproof ") + command, "S.G\n").code == 2, command);
  }
}

BOOST_AUTO_TEST_CASE(hopeless_searches_for_routes_are_refused) {
  const Result keys = run("gridproof unique grid --keys --of simple",
                          "S........\n" + rows_of(6, ".........") + "........#\na......AG\n");
  BOOST_TEST((keys.code == 0 && keys.out.starts_with("multiple")));
  const Result dead_end = run("gridproof unique grid --keys --of simple",
                              "S........\n" + rows_of(6, ".........") + ".#......#\na#.....AG\n");
  BOOST_TEST((dead_end.code == 2 && has(dead_end.err, "steps of depth-first search")),
             dead_end.err);

  const Result zeros = run("gridproof count grid --cost digits", rows_of(8, "00000000"));
  BOOST_TEST((zeros.code == 2 && has(zeros.err, "a forecast of more")), zeros.err);
  BOOST_TEST(out("gridproof count grid --cost digits", rows_of(6, "000000")) == "1262816\n");
}

// A step for each pair of a start and a goal would make 10^12 of them.
BOOST_AUTO_TEST_CASE(many_ends_take_no_quadratic_work) {
  const std::string board = rows_of(500, std::string(1000, 'S')) + std::string(1000, '.') + '\n' +
                            rows_of(500, std::string(1000, 'G'));
  BOOST_TEST(out("gridproof solve grid --turn-cost 1 --step-cost 0", board) == "0\n");
}

#ifndef GRIDPROOF_SANITIZED
BOOST_AUTO_TEST_CASE(layers_that_are_never_reached_take_no_memory) {
  const std::string walls = rows_of(15, std::string(30, '.') + '\n' + std::string(30, '#'));
  const std::string keys = "abcdefghijklmnopqrst##########\nABCDEFGHIJKLMNOPQRST##########\n" +
                           rows_of(28, std::string(30, '.'));
  for (const auto& [command, board] :
       {std::pair("solve grid --breaks 100000", walls),
        {"solve grid --breaks 100000 --step-cost 0", walls},
        {"solve grid --breaks 100000 --turn-cost 2", walls},
        {"draw grid --breaks 100000", walls},
        {"solve grid --keys --from 2,0 --to 29,29 --max-memory 8G", keys}}) {
    const std::string kilobytes = out(
        "command time -f %M -o peak gridproof " + std::string(command) + " > /dev/null; cat peak",
        board);
    BOOST_TEST(std::stoi(kilobytes) < 100'000, command << ": " << kilobytes);
  }
  BOOST_TEST(out("gridproof solve grid --breaks 100000", walls) == "58\n");
}
#endif

BOOST_AUTO_TEST_SUITE_END()
