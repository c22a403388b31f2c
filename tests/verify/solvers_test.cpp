#include <filesystem>
#include <iostream>
#include <sstream>

#include <boost/algorithm/string.hpp>
#include <boost/test/unit_test.hpp>

#include "verify/reports.hpp"

using namespace support;

namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_in(const std::string& folder) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(GRIDPROOF_SOURCE_DIR "/" + folder)) {
    if (entry.is_regular_file()) {
      files.push_back(entry.path().lexically_relative(GRIDPROOF_SOURCE_DIR));
    }
  }
  std::ranges::sort(files);
  return files;
}

/// The first line of a wrong solver lists the verdicts that it deserves.
bool deserves(const std::string& source, const std::string& verdict) {
  return !verdict.empty() && has(source.substr(0, source.find(':')), verdict);
}

struct SolverShell : VerifyShell {
  [[nodiscard]] bool can_build(const fs::path& file) const {
    const std::map<std::string, std::string> compilers{
        {".java", "javac"}, {".py", "python3"}, {".rs", "rustc"}, {".go", "go"}};
    const auto compiler = compilers.find(file.extension());
    if (compiler == compilers.end() || has_program(compiler->second)) return true;
    std::cout << "left out " << file << ": " << compiler->second << " is not installed\n";
    return false;
  }

  void require_pass(const std::string& arguments, const std::string& quick) const {
    for (int seed = 1; seed <= seed_count(); ++seed) {
      const auto report =
          verify(arguments + " --seed " + std::to_string(seed) + (seed_count() > 1 ? "" : quick));
      BOOST_TEST(report["verdict"] == "passed", arguments << ": " << report);
    }
  }

  /// The verdict, once the input that it rests on is seen to be valid.
  [[nodiscard]] std::string conviction(const std::string& problem, const std::string& file,
                                       int seed) const {
    // A test must not depend on speed, so it is bounded by fewer cases than a default hunt gets
    // through.
    const bool is_slow_to_start = file.ends_with(".py") || file.ends_with(".java");
    const std::string bound = problem == "knight" ? " --cases 100000"
                              : is_slow_to_start  ? " --cases 100"
                                                  : " --cases 3000";
    const auto report = verify(problem + ' ' + file + " --seed " + std::to_string(seed) +
                               (seed_count() > 1 ? "" : bound + " --time-limit 0.5"));
    if (report.contains("input")) out("gridproof validate " + problem, report["input"]);
    return report["verdict"];
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(solvers, SolverShell)

BOOST_AUTO_TEST_CASE(wrong_ones_are_convicted) {
  const std::vector<fs::path> files = files_in("tests/solvers/wrong");
  BOOST_TEST(files.size() >= 25U);
  for (const fs::path& file : files) {
    const std::string source = read(file);
    for (int seed = 1; seed <= seed_count() && can_build(file); ++seed) {
      const std::string verdict = conviction(file.parent_path().filename(), file, seed);
      BOOST_TEST(deserves(source, verdict), file << " with seed " << seed << ": " << verdict);
    }
  }
}

BOOST_AUTO_TEST_CASE(right_ones_pass) {
  for (const fs::path& file : files_in("tests/solvers/right")) {
    if (can_build(file)) require_pass(file.stem().string() + ' ' + file.string(), " --seconds 1");
  }
  require_pass("grid tests/bench/baselines/grid.cpp --moves 8 --cost digits", " --seconds 0.5");
  for (const std::string name : {"maze", "fights", "segments", "knight"}) {
    require_pass(name + " tests/bench/baselines/" + name + ".cpp", " --seconds 0.5");
  }
}

BOOST_AUTO_TEST_CASE(each_judge_tells_a_right_solver_from_its_mutant) {
  std::istringstream lines(read("tests/solvers/mutations.txt"));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('#')) continue;
    std::vector<std::string> fields;
    boost::iter_split(fields, line, boost::first_finder(" | "));
    const std::string right = "tests/bench/baselines/" + fields[0] + ".cpp";
    require_pass(fields[0] + ' ' + right, " --seconds 0.5");

    const std::string mutant = boost::replace_first_copy(read(right), fields[2], fields[3]);
    BOOST_REQUIRE_MESSAGE(mutant != read(right), line);
    write("mutant.cpp", mutant);
    write("rays.hpp", read("tests/bench/baselines/rays.hpp"));
    for (int seed = 1; seed <= seed_count(); ++seed) {
      BOOST_TEST(conviction(fields[0], "mutant.cpp", seed) == "wrong-answer", line);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_suite_alone_fails_every_wrong_one) {
  for (const fs::path& file : files_in("tests/solvers/wrong")) {
    if (!can_build(file)) continue;
    const Result result =
        run("file=" + file.string() + "; problem=" + file.parent_path().filename().string() + R"sh(
      set -e
      test -d $problem || gridproof gen $problem --suite $problem
      case $file in
        *.py) solver="python3 $file" ;;
        *.java) solver="java $file" ;;
        *) g++ -std=c++20 -O2 -w -o solver $file; solver=./solver ;;
      esac
      for input in $problem/*.in; do
        code=0
        (ulimit -f 50000; [[ $file == *.java ]] || ulimit -v 1000000; timeout 3 $solver < $input > output 2> errors) || code=$?
        if ((code == 124)); then echo time-limit; exit; fi
        if ((code == 128 + $(kill -l XFSZ))); then echo output-limit; exit; fi
        if grep -q bad_alloc errors; then echo memory-limit; exit; fi
        if ((code != 0)); then echo runtime-error; exit; fi
        gridproof check $problem $input output ${input%.in}.ans > finding || { cut -d: -f1 finding; exit; }
      done
      echo passed)sh");
    const std::string verdict = result.out.substr(0, result.out.find('\n'));
    BOOST_TEST(deserves(read(file), verdict), file << ": " << verdict << '\n' << result.err);
  }
}

BOOST_AUTO_TEST_SUITE_END()
