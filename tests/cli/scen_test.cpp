#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(scen, Shell)

BOOST_AUTO_TEST_CASE(lengths_match_with_any_jobs_shards_and_algorithm) {
  const std::string all = out("gridproof scen data/grid/rooms.map.scen");
  BOOST_TEST(all.starts_with("1 1.41421356 1.41421 ok\n"));
  BOOST_TEST(has(all, " -1 0 ok\n"));
  for (const std::string options :
       {"--jobs 1", "--jobs 5", "--algorithm dijkstra", "--algorithm astar"}) {
    BOOST_TEST(out("gridproof scen data/grid/rooms.map.scen " + options) == all);
  }
  BOOST_TEST(out("for i in 1 2 3; do gridproof scen data/grid/rooms.map.scen --shard $i/3; done | "
                 "sort -n") == all);
  BOOST_TEST(
      out("gridproof scen data/grid/rooms.map.scen --routes | head -1") ==
      R"({"index":1,"start":[1,1],"goal":[2,2],"length":1.41421356,"expected":1.41421,"ok":true,"route":[[1,1],[2,2]]})"
      "\n");
}

BOOST_AUTO_TEST_CASE(files_may_have_the_published_quirks) {
  write("my 2 maps.map", "type octile\r\nheight 1\r\nwidth 3\r\nmap\r\n..T");
  write("s.scen",
        "version 1.0\n\n0 wrong/path/my 2 maps.map 3 1 0 0 1 0 1.00\n\n0 wrong/path/my 2 maps.map "
        "3 1 0 "
        "0 2 0 2\n");
  const Result result = run("gridproof scen s.scen");
  BOOST_TEST(result.code == 1);
  BOOST_TEST(result.out == "1 1.00000000 1.00 ok\n2 -1 2 MISMATCH\n");
  const Result refusal = run("gridproof scen s.scen --map data/grid/rooms.map");
  BOOST_TEST(refusal.code == 2);
  BOOST_TEST(refusal.err ==
             "s.scen:3:1: expected a map of width 3 and height 1, found that data/grid/rooms.map "
             "has width 20 and height 12\n");
}

BOOST_AUTO_TEST_CASE(a_scenario_needs_no_version_line) {
  write("a.map", "type octile\nheight 1\nwidth 3\nmap\n..T\n");
  for (const char* scenario :
       {"0 a.map 0 0 1 0 1\n", "version 0\n0\ta.map\t0\t0\t1\t0\t1\n", "0 a.map 3 1 0 0 1 0 1\n",
        "version 1,,,,,,,,\n0,a.map,3,1,0,0,1,0,1\n"}) {
    BOOST_TEST(out("gridproof scen", scenario) == "1 1.00000000 1 ok\n");
  }
  BOOST_TEST(run("gridproof scen", "0 a.map 0 0 1 0 1\n0 a.map 0 0 0 1 1\n").err ==
             "<stdin>:2:1: expected a cell on a.map, of width 3 and height 1, found x=0 y=1\n");
}

BOOST_AUTO_TEST_CASE(a_blocked_end_is_named) {
  write("a.map", "type octile\nheight 1\nwidth 3\nmap\n..T\n");
  const Result result = run("gridproof scen --json", "version 1\n0 a.map 3 1 0 0 2 0 2\n");
  BOOST_TEST((result.code == 1 && has(result.out, R"("blocked_end":true)")));
  BOOST_TEST(has(result.err, "<stdin>:2:1: the goal of query 1, x=2 y=0, is the blocked cell 'T'"));
  BOOST_TEST(has(result.err, "swapped x and y, or the wrong map"));
}

BOOST_AUTO_TEST_CASE(compare_shows_the_shortest_query_that_differs) {
  out("gridproof scen data/grid/rooms.map.scen | cut -d' ' -f2 > mine; gridproof scen "
      "data/grid/rooms.map.scen --compare mine");
  const Result result = run(
      "sed -i '2s/.*/3/; 7s/.*/3/' mine; gridproof scen data/grid/rooms.map.scen --compare mine");
  BOOST_TEST((result.code == 1 && has(result.err, "2 mismatched") &&
              has(result.err, "differs is query 2,")));
  BOOST_TEST(has(run("head -3 mine | gridproof scen data/grid/rooms.map.scen --compare -").err,
                 "expected the length of query 4"));
}

BOOST_AUTO_TEST_SUITE_END()
