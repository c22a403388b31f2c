#include <boost/test/unit_test.hpp>
#include <gmpxx.h>

#include "catalog.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

BOOST_AUTO_TEST_SUITE(statements)

BOOST_AUTO_TEST_CASE(every_sample_gives_its_output) {
  for (const Problem& each : all_problems()) {
    BOOST_TEST_INFO(each.name);
    BOOST_TEST(solve(each.name, sample_input(each)) ==
               file_text(GRIDPROOF_SOURCE_DIR "/data/" + each.name + "/sample.out"));
  }
}

BOOST_AUTO_TEST_CASE(aliases_name_their_problems) {
  for (const auto& [alias, name] : {std::pair("hdu1026", "fights"),
                                    {"poj1101", "segments"},
                                    {"uva710", "segments"},
                                    {"poj1915", "knight"},
                                    {"boj7562", "knight"},
                                    {"poj2243", "uva439"},
                                    {"poj2251", "uva532"}}) {
    BOOST_TEST(find_problem(alias).value().name == name);
  }
}

BOOST_AUTO_TEST_CASE(maze_without_size_line_or_markers) {
  BOOST_TEST(solve("maze", "S.\n#G\n") == "2\n");
  BOOST_TEST(solve("maze", "2 3\n...\n...\n") == "3\n");
  BOOST_TEST(solve("maze", "#.\n..\n") == "-1\n");
  BOOST_TEST(solve("maze", ".\n") == "0\n");
  BOOST_TEST(solve("maze", "S#G\n") == "-1\n");
}

BOOST_AUTO_TEST_CASE(segments_remember_their_heading) {
  BOOST_TEST(solve("segments", "5 1\nX  XX\n1 1 5 1\n0 0 0 0\n0 0\n") ==
             "Board #1:\nPair 1: 3 segments.\n\n");
  BOOST_TEST(solve("segments", "4 1\nX XX\n1 1 4 1\n0 0 0 0\n0 0\n") ==
             "Board #1:\nPair 1: 3 segments.\n\n");
}

BOOST_AUTO_TEST_CASE(segments_beyond_the_judges_limits) {
  BOOST_TEST(solve("segments", "3 1\nX X\n1 1 2 1\n1 1 1 1\n0 0 0 0\n0 0\n") ==
             "Board #1:\nPair 1: 1 segments.\nPair 2: 0 segments.\n\n");
}

BOOST_AUTO_TEST_CASE(segments_with_more_queries_than_stamps) {
  std::string text = "5 1\nX  XX\n";
  std::string expected = "Board #1:\n";
  for (int pair = 1; pair <= 400; ++pair) {
    text += pair % 3 == 0 ? "1 1 4 1\n" : "1 1 5 1\n";
    expected +=
        "Pair " + std::to_string(pair) + (pair % 3 == 0 ? ": 1 segments.\n" : ": 3 segments.\n");
  }
  BOOST_TEST(solve("segments", text + "0 0 0 0\n0 0\n") == expected + '\n');
}

BOOST_AUTO_TEST_CASE(knight_in_corners_and_on_long_diagonals) {
  BOOST_TEST(solve("knight", "3\n4 0 0 1 1\n20 0 0 9 18\n3 0 0 1 1\n") == "4\n9\n-1\n");
}

BOOST_AUTO_TEST_CASE(an_open_lattice_gives_the_binomial) {
  BOOST_TEST(solve("lattice", "30 30\n") == "30067266499541040\n");
  BOOST_TEST(solve("lattice", "3 4\n" + open_rows(3, 4)) == "10\n");
  // A wall in the far corner takes away one route, and leaves the counting to the graph.
  std::string rows = open_rows(51, 51);
  rows[50] = '#';
  BOOST_TEST(solve("lattice", "51 51\n") == "100891344545564193334812497256\n");
  BOOST_TEST(solve("lattice", "51 51\n" + rows) == "100891344545564193334812497255\n");
  rows[50] = '*';
  BOOST_TEST(solve("cses1638", "51\n" + rows) == "538992042\n");
  BOOST_TEST(solve("lattice", "1 2\n#.\n") == "0\n");
}

BOOST_AUTO_TEST_CASE(a_lattice_large_enough_for_two_cores_loses_one_route_to_a_corner) {
  std::string rows = open_rows(501, 500);
  rows[499] = '#';
  BOOST_CHECK(mpz_class(solve("lattice", "501 500\n" + rows)) + 1 ==
              mpz_class(solve("lattice", "501 500\n")));
}

BOOST_AUTO_TEST_CASE(limits_are_met_exactly) {
  BOOST_TEST(solve("hdu1429", "2 2 3\n@.\n.^\n2 2 2\n@.\n.^\n") == "2\n-1\n");
  BOOST_TEST(solve("hdu1728", "2\n2 2\n..\n..\n1 1 1 2 2\n2 2\n..\n..\n0 1 1 2 2\n") ==
             "yes\nno\n");
}

BOOST_AUTO_TEST_CASE(judges_say_unreachable_in_their_own_words) {
  BOOST_TEST(solve("cses1193", "1 3\nA#B\n") == "NO\n");
  BOOST_TEST(solve("hdu1242", "1 3\nr#a\n") ==
             "Poor ANGEL has to stay in the prison all his life.\n");
  BOOST_TEST(solve("boj2206", "1 4\n0110\n") == "-1\n");
}

BOOST_AUTO_TEST_SUITE_END()
