#include "verify/reports.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(surroundings, VerifyShell)

BOOST_AUTO_TEST_CASE(each_run_has_a_fresh_folder) {
  write("input.txt", "not for the solver");
  write(
      "solver",
      "#!/bin/sh\ntest -z \"$(ls -A)\" -a ! -e ../debug.log || exit 1\n"
      "echo x | tee -a debug.log >> ../debug.log; mkdir -m 0 locked; exec gridproof solve maze\n");
  out("chmod +x solver");
  BOOST_TEST(verdict("maze ./solver --cases 30") == "passed");
  BOOST_TEST(verdict("maze --cases 2 -- sh -c 'head -c 20000000 /dev/zero > debug.log && gridproof "
                     "solve maze'") == "passed");
}

BOOST_AUTO_TEST_CASE(how_gridproof_was_started_changes_no_verdict) {
  // Perl, unlike a shell, passes an ignored SIGCHLD on.
  for (const char* start : {"exec <&-;", "exec 2>&-;", "exec <&- 2>&-;",
                            "perl -e '$SIG{CHLD} = \"IGNORE\"; exec @ARGV'",
                            "ulimit -S -s 256 -t 100;", "LC_ALL=de_DE.UTF-8"}) {
    BOOST_TEST(
        out(std::string(start) + " gridproof verify knight tests/solvers/right/knight.c --cases 30")
            .starts_with("passed"),
        start);
  }
  BOOST_TEST(run("gridproof solve maze <&-").code == 2);
  BOOST_TEST(run("gridproof solve maze data/maze/sample.in >&-").code == 2);
}

BOOST_AUTO_TEST_CASE(a_full_disk_or_a_broken_compiler_is_no_verdict) {
  const Result full =
      run("mkdir scratch; ulimit -f 8; TMPDIR=$PWD/scratch gridproof verify knight "
          "tests/solvers/right/knight.c");
  BOOST_TEST((full.code == 2 && has(full.err, "/scratch (TMPDIR)")), full.err);
  const Result broken =
      run("ln -s /bin/false .bin/gcc; gridproof verify knight tests/solvers/right/knight.c");
  BOOST_TEST((broken.code == 2 && has(broken.err, "gcc does not work here")), broken.err);
}

BOOST_AUTO_TEST_CASE(a_small_stack_is_no_verdict) {
  write("deep.c",
        "#include <stdio.h>\n#include <unistd.h>\n"
        "int dive(int n) { volatile char pad[1000]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : "
        "0; }\n"
        "int main(void) { int n, m; scanf(\"%d %d\", &n, &m); dive(n * m); lseek(0, 0, SEEK_SET);\n"
        "  execlp(\"gridproof\", \"gridproof\", \"solve\", \"maze\", NULL); }\n");
  out("gridproof gen maze --family limit > large");
  const Result result = run("ulimit -s 4096; gridproof verify maze deep.c --input large --cases 1");
  BOOST_TEST((result.code == 2 && has(result.err, "ulimit -s allows only 4 MB")),
             result.out << result.err);
}

BOOST_AUTO_TEST_CASE(a_command_gets_its_words_as_typed_and_finds_what_they_name) {
  out("mkdir -p work/mine lib; cp tests/solvers/right/maze.py work/mine/__main__.py; cp "
      "work/mine/__main__.py lib/a.py; "
      "cp lib/a.py work/helper.py; echo 'import helper' > work/alone.py; touch work/input.txt");
  for (const char* command :
       {"python3 -m mine", "python3 -m alone", "python3 ./mine/__main__.py", "python3 ../lib/a.py",
        "sh -c 'python3 helper.py'", "env PYTHONPATH=../lib python3 -m a",
        "env PYTHONPATH=. python3 -c 'import helper'",
        "sh -c 'test \"$0\" = \"mi\"\"ne\" -a ! -e input\".txt\" && gridproof solve maze' mine"}) {
    const Result result =
        run(std::string("cd work; gridproof verify maze --cases 2 -- ") + command);
    BOOST_TEST(result.out.starts_with("passed"), command << ": " << result.out << result.err);
  }
  out("test -s work/mine/__main__.py -a -s lib/a.py");
}

BOOST_AUTO_TEST_CASE(a_child_in_a_session_of_its_own_is_ended) {
  write("solver",
        "#!/bin/sh\nsetsid sh -c 'sleep 300 & echo $$ $! >> \"$PIDS\"; touch ready; wait' &\n"
        "until test -e ready; do sleep 0.01; done; exec gridproof solve maze\n");
  BOOST_TEST(
      out("chmod +x solver; PIDS=$PWD/pids gridproof verify maze ./solver --cases 3 > report; "
          "for pid in $(cat pids); do test -e /proc/$pid && echo alive; done; wc -w < pids") ==
      "6\n");
}

BOOST_AUTO_TEST_CASE(a_solver_cannot_steer_the_terminal) {
  const Result result =
      run(R"(gridproof verify maze -- sh -c 'printf "\342\200\256\033[2J" | tee /dev/stderr')");
  BOOST_TEST((has(result.out, "\\u202E\\x1B[2J") && !has(result.out, "\xE2\x80\xAE") &&
              !has(result.out, "\033")),
             result.out);
}

BOOST_AUTO_TEST_SUITE_END()
