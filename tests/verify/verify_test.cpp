#include <boost/test/unit_test.hpp>

#include "verify/reports.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(verifying, VerifyShell)

BOOST_AUTO_TEST_CASE(classic_faults_shrink_to_a_few_cells) {
  // Both start from a large board, so that it is the shrinker that makes them small.
  out("gridproof gen segments --family random --rows 30 --cols 30 --cases 30 > segments.in; "
      "gridproof gen fights --family random --rows 30 --cols 30 --cases 9 > fights.in");
  for (const auto& [arguments, most_cells] :
       {std::pair("segments tests/solvers/wrong/segments/visited_per_cell.cpp --input segments.in",
                  8),
        {"fights tests/solvers/wrong/fights/plain_queue.cpp --input fights.in", 6}}) {
    const auto report = verify(std::string(arguments) + " --save saved");
    const std::string input = report["input"];
    BOOST_TEST(report["cases"] == 0);
    BOOST_TEST(std::stoi(input) * std::stoi(input.substr(input.find(' '))) <= most_cells, input);
    BOOST_TEST((read("saved/input.txt") == input &&
                read("saved/expected.txt") == report["expected"].get<std::string>() &&
                read("saved/output.txt") == report["output"].get<std::string>()));
    BOOST_TEST((read("saved/graph.dot").starts_with("digraph") &&
                read("saved/board.svg").starts_with("<svg")));
  }
}

BOOST_AUTO_TEST_CASE(a_cause_is_given_only_where_a_run_proves_it) {
  const auto causes = [&](const std::string& arguments) {
    return verify("--seed 1 " + arguments)["causes"].dump();
  };
  BOOST_TEST(has(causes("fights tests/solvers/wrong/fights/stale_board.cpp"),
                 "passes when this case runs alone"));
  BOOST_TEST(has(causes("segments tests/solvers/wrong/segments/swapped_axes.cpp"),
                 "matches with rows and columns swapped"));
  BOOST_TEST(has(causes("maze -- sh -c 'echo 1000$$'"), "differs from run to run"));
  BOOST_TEST(causes("maze -- echo 0") == "[]");
  // Reading a board of the wrong size, this one finds it open, which is often right by chance.
  out("sed 's/cells.v..now. != 0/cells[v][0] + cells[v][1] != 0/' "
      "tests/bench/baselines/boj2206.cpp > one_flag.cpp");
  BOOST_TEST(causes("boj2206 one_flag.cpp --cases 20000") == "[]");
}

BOOST_AUTO_TEST_CASE(a_fixed_count_is_met_exactly_and_shards_divide_it) {
  BOOST_TEST(verify("knight --cases 777 -- gridproof solve knight")["cases"] == 777);
  BOOST_TEST(verify("knight --cases 777 --shard 2/2 --jobs 1 -- gridproof solve knight")["cases"] ==
             388);
}

BOOST_AUTO_TEST_CASE(a_compiler_error_is_shown) {
  write("bad.cpp", "int main() { return undeclared; }");
  write("bad.py", "def (");
  const auto report = verify("maze bad.cpp");
  BOOST_TEST((report["verdict"] == "compile-error" && has(report["message"], "undeclared")));
  BOOST_TEST(verdict("maze bad.py") == "compile-error");
  BOOST_TEST(run("gridproof verify maze missing.cpp").code == 2);
  BOOST_TEST(run("gridproof verify maze -- no-such-program").code == 2);
}

BOOST_AUTO_TEST_CASE(a_source_for_an_older_judge_compiles_under_any_name) {
  write("-a $(b) 'c.cpp",
        "#include <cstdio>\n#include <vector>\nusing namespace std;\nint size;\nint main() { char "
        "line[200]; gets(line); printf(\"%d\\n\", size); }");
  BOOST_TEST(verdict(R"(maze "./-a \$(b) 'c.cpp")") == "wrong-answer");
}

BOOST_AUTO_TEST_CASE(sanitizers_catch_a_harmless_bad_read) {
  write("peeks.cpp",
        "#include <vector>\nstatic const std::vector<int> one(1);\nstatic volatile int peek = "
        "one.data()[1];\n" +
            read("tests/bench/baselines/knight.cpp"));
  BOOST_TEST(verdict("knight peeks.cpp --cases 20") == "passed");
  const auto report = verify("knight peeks.cpp --cases 20 --sanitize");
  BOOST_TEST(
      (report["verdict"] == "runtime-error" && has(report["stderr"], "heap-buffer-overflow")));
}

BOOST_AUTO_TEST_CASE(a_flood_of_errors_or_a_small_memory_limit_accuses_nobody) {
  BOOST_TEST(
      verdict("maze --cases 5 -- sh -c 'head -c 5000000 /dev/zero >&2; gridproof solve maze'") ==
      "passed");
  BOOST_TEST(verdict("cses1638 tests/bench/baselines/cses1638.cpp --cases 50 --memory-limit 4") ==
             "passed");
}

BOOST_AUTO_TEST_CASE(an_input_beyond_the_judges_limits_is_refused) {
  write("in", "1 3\nS#G\n");
  BOOST_TEST(has(run("gridproof verify maze --input in -- true").err,
                 "in:1:1: expected a goal that can be reached"));
}

BOOST_AUTO_TEST_CASE(nothing_is_left_after_any_signal) {
  write("solver", "#!/bin/sh\ntouch litter\nsleep 300 &\necho $$ $! >> \"$PIDS\"\nwait\n");
  for (const auto& [signal, code] : {std::pair("INT", "130"), {"TERM", "143"}, {"KILL", "137"}}) {
    BOOST_TEST(out("signal=" + std::string(signal) + R"sh(
      set -m; chmod +x solver; mkdir -p scratch; export PIDS=$PWD/pids; rm -f pids
      TMPDIR=$PWD/scratch gridproof verify maze ./solver --time-limit 100 &
      until test -s pids; do sleep 0.05; done
      kill -$signal $!; wait $!; echo $?
      leftovers() { ls scratch; for pid in $(cat pids); do grep -sh '^State:.[RSD]' /proc/$pid/status; done; }
      for try in $(seq 100); do test -z "$(leftovers)" && exit; sleep 0.1; done
      leftovers)sh") == std::string(code) + '\n');
  }
}

BOOST_AUTO_TEST_CASE(an_interrupted_shrinker_reports_its_best) {
  // It fails at once on the first input, and hangs on the next, which comes from the shrinker.
  write("solver",
        "#!/bin/sh\nif test -e \"$SEEN\"; then touch \"$SEEN.twice\"; sleep 300; fi\ntouch "
        "\"$SEEN\"\n");
  const Result result = run(R"(set -m; chmod +x solver; export SEEN=$PWD/seen
    gridproof verify maze ./solver --input data/maze/sample.in --time-limit 1000 &
    until test -e seen.twice; do sleep 0.05; done; kill -INT $!; wait $!)");
  BOOST_TEST((result.code == 1 && result.out.starts_with("wrong-answer") &&
              has(result.out, "10 10\n#S######.#")));
}

BOOST_AUTO_TEST_SUITE_END()
