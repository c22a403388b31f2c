#include <array>

#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(program, Shell)

BOOST_AUTO_TEST_CASE(solve_reads_a_file_or_standard_input) {
  BOOST_TEST(out("gridproof solve maze data/maze/sample.in") == "22\n");
  BOOST_TEST(out("gridproof solve maze", "S.G") == "2\n");
  BOOST_TEST(out("cat | gridproof solve poj1915 -", "1 8 0 0 7 0") == "5\n");
}

BOOST_AUTO_TEST_CASE(line_ends_may_straddle_the_reads) {
  // Some CRLF falls on the edge of a read, and the last row is longer than one.
  BOOST_TEST(out("{ echo 70000 1; yes . | head -70000; } | sed 's/$/\\r/' > in; gridproof solve "
                 "maze in") == "69999\n");
  BOOST_TEST(out("head -c 200000 /dev/zero | tr '\\0' . | gridproof solve maze") == "199999\n");
}

BOOST_AUTO_TEST_CASE(json_has_a_line_for_each_query) {
  BOOST_TEST(
      out("gridproof solve segments --json",
          "3 1\nXXX\n1 1 3 1\n0 0 0 0\n3 3\nXXX\nXXX\nXXX\n2 2 1 1\n0 0 0 0\n0 0\n")
          .ends_with(
              R"({"case":2,"query":1,"cost":null,"route":null,"output":"Pair 1: impossible.\n"})"
              "\n"));
  BOOST_TEST(out("gridproof solve maze --json", "S.\n#G") ==
             R"({"case":1,"query":1,"cost":2,"route":[[0,0],[0,1],[1,1]],"output":"2\n"})"
             "\n");
  BOOST_TEST(out("gridproof solve lattice --json data/lattice/sample.in")
                 .starts_with(R"({"case":1,"query":1,"count":"492","cost":12,)"));
}

BOOST_AUTO_TEST_CASE(stats_go_to_standard_error) {
  const Result result =
      run("gridproof solve maze --stats --graph explicit --algorithm astar", "S.G");
  BOOST_TEST(result.out == "2\n");
  BOOST_TEST(result.err.starts_with(
      "graph: explicit\nalgorithm: astar\nvertices: 3\nedges: 4\nstates explored: 3\ntime: read "));
}

BOOST_AUTO_TEST_CASE(every_command_works_on_every_problem) {
  out(R"(set -e
    for p in $(gridproof list | cut -d' ' -f1); do
      gridproof list $p
      for c in solve validate dot export draw 'draw --format svg' 'draw --format html' count 'routes --limit 2' unique 'unique --of simple'; do
        gridproof $c $p data/$p/sample.in > result
        test -s result
      done
      gridproof check $p data/$p/sample.in data/$p/sample.out
      gridproof gen $p | gridproof validate $p
      gridproof verify $p --cases 14 -- gridproof solve $p
    done)");
}

BOOST_AUTO_TEST_CASE(every_command_has_help_with_an_example) {
  out(R"(set -e
    gridproof --version | grep -q '^gridproof [0-9]'
    for c in verify solve list check gen validate draw dot export count routes unique scen; do
      gridproof --help | grep -q "^  $c "
      gridproof $c --help | grep -q "^  gridproof $c "
    done)");
}

BOOST_AUTO_TEST_CASE(bad_usage_is_refused_with_a_way_forward) {
  for (const auto& [arguments, advice] :
       {std::pair("slove maze", "Did you mean 'solve'?"),
        {"solve mase", "Did you mean 'maze'?"},
        {"solve maze --jsno", "Did you mean '--json'?"},
        {"solve", "PROBLEM is missing"},
        {"solve maze a b", "found also 'b'"},
        {"solve maze --graph big", "one of auto, explicit, lazy"},
        {"solve maze --keys", "an option of grid"},
        {"solve fights data/fights/sample.in --algorithm bfs", "would be wrong"},
        {"solve maze missing", "cannot read missing"},
        {"solve maze data/", "data/:1:1: expected a text file, found a directory"},
        {"solve maze /dev/zero", "UTF-16"},
        {"gen maze --cases 2", "at most 1 case"},
        {"gen maze --rows 101", "allows 1 to 100"},
        {"draw segments data/segments/sample.in --query 4", "from 1 to 3"},
        {"count maze --mod 0", "--mod"}}) {
    const Result result = run(std::string("gridproof ") + arguments);
    BOOST_TEST_INFO(arguments << ": " << result.err);
    BOOST_TEST((result.code == 2 && result.out.empty() && has(result.err, advice)));
  }
}

BOOST_AUTO_TEST_CASE(earlier_answers_stay_printed) {
  const Result result = run("gridproof solve knight", "2\n8 0 0 7 0\n8 0 0 9 9\n");
  BOOST_TEST(result.code == 2);
  BOOST_TEST(result.out == "5\n");
  BOOST_TEST(result.err == "<stdin>:3:7: expected a row on the board, from 0 to 7, found '9'\n");
}

#ifndef GRIDPROOF_SANITIZED
BOOST_AUTO_TEST_CASE(huge_requests_are_refused_before_any_allocation) {
  for (const auto& [arguments, input] : {std::pair("maze", "30000 30000\n..\n"),
                                         {"segments", "30000 30000\n"},
                                         {"knight", "1 30000 0 0 1 1"},
                                         {"knight --graph explicit", "1 5000 0 0 1 1"},
                                         {"knight --algorithm dijkstra", "1 5000 0 0 4999 4999"},
                                         {"knight --max-memory 1M", "1 2000 0 0 1 1"},
                                         {"p1605", "30000 30000 1 1 1 2 2 3 3"}}) {
    const Result result = run(std::string("ulimit -v 400000; gridproof solve ") + arguments, input);
    BOOST_TEST_INFO(arguments << ": " << result.err);
    BOOST_TEST((result.code == 2 && result.err.starts_with("<stdin>:1:") &&
                has(result.err, "--max-memory")));
  }
}
#endif

BOOST_AUTO_TEST_CASE(a_failure_leaves_the_old_file_whole) {
  write("answer", "old\n");
  BOOST_TEST(run("gridproof solve knight -o answer", "2\n8 0 0 7 0\n").code == 2);
  BOOST_TEST(run("ulimit -f 8; gridproof export maze data/maze/sample.in -o answer").code == 2);
  BOOST_TEST(run("set -m; gridproof routes lattice -o answer --limit 100000000 <<< '30 30' & sleep "
                 "0.3; kill -INT $!; wait $!")
                 .code == 130);
  BOOST_TEST(read("answer") == "old\n");
  BOOST_TEST(!has(out("ls -A"), ".tmp"));
  BOOST_TEST(out("chmod 600 answer; ln -s answer link; gridproof solve maze -o link; cat answer; "
                 "stat -c %a answer",
                 "SG") == "1\n600\n");
}

BOOST_AUTO_TEST_CASE(a_failed_write_is_an_error) {
  for (const auto& [target, reason] : {std::pair("> /dev/full", "No space left"),
                                       {"-o /dev/full", "No space left"},
                                       {"-o no/such/folder", "No such file"},
                                       {"-o data", "Is a directory"}}) {
    const Result result = run(std::string("gridproof solve maze ") + target, "SG");
    BOOST_TEST_INFO(target << ": " << result.err);
    BOOST_TEST((result.code == 2 && has(result.err, reason)));
  }
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_the_run_quietly) {
  const Result result = run("gridproof routes lattice | head -1 | wc -w", "1000 1000\n");
  BOOST_TEST(result.out == "1999\n");
  BOOST_TEST(result.err == "");
}

BOOST_AUTO_TEST_CASE(questions_about_routes) {
  BOOST_TEST(out("gridproof routes maze", "S.\n.G") == "(0,0) (0,1) (1,1)\n(0,0) (1,0) (1,1)\n");
  BOOST_TEST(out("gridproof unique maze", "SG\n..") == "unique\n(0,0) (0,1)\n");
  BOOST_TEST(out("gridproof unique maze --of simple", "SG\n..") ==
             "multiple\n(0,0) (0,1)\n(0,0) (1,0) (1,1) (0,1)\n");
  BOOST_TEST(out("gridproof count lattice data/lattice/sample.in --mod 100") == "92\n");
  BOOST_TEST(out("for c in count routes unique; do gridproof $c maze <<< 'S#G'; done") ==
             "0\nnone\n");
}

BOOST_AUTO_TEST_CASE(validate_knows_the_judges_form) {
  BOOST_TEST(out("gridproof validate maze", "1 2\r\nSG") == "valid: 1 case\n");
  for (const char* input : {"SG\n", "1 2\n..\n", "1 3\nS#G\n", "1 2\nSG\n1 2\nSG\n", "1 2\nS?\n"}) {
    BOOST_TEST(run("gridproof validate maze", input).code == 1);
  }
  BOOST_TEST(run("gridproof validate lattice", "3 3\n").code == 1);
}

BOOST_AUTO_TEST_CASE(gen_gives_the_same_bytes_everywhere) {
  BOOST_TEST(out("gridproof gen fights --seed 3 --rows 3 --cols 6 --family random") ==
             "3 6\n.38X48\n536133\n717X39\n");
  BOOST_TEST(out("gridproof gen segments --seed 1 --cases 9") !=
             out("gridproof gen segments --seed 2 --cases 9"));
}

BOOST_AUTO_TEST_SUITE_END()
