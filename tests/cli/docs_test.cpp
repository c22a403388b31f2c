#include <sstream>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(docs, Shell)

// In a `console` block, each line that starts with "$ " is run. The lines up to the next must occur
// in its output, in order, but for those that hold a "…".
BOOST_AUTO_TEST_CASE(the_examples_in_the_docs_are_real) {
  int commands = 0;
  std::istringstream lines(out("cat docs/../README.md docs/*.md"));
  bool in_example = false;
  std::string output;
  std::string command;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      in_example = line == "```console";
    } else if (in_example && line.starts_with("$ ")) {
      command = line.substr(2);
      if (command.starts_with("tools/run")) command.replace(0, 9, "gridproof");
      // Pictures are written to a copy of the folder, and compared below.
      const Result result = run("exec 2>&1; mkdir -p pictures; " +
                                boost::replace_all_copy(command, "docs/pictures/", "pictures/"));
      BOOST_REQUIRE_MESSAGE(result.code <= 1, command << ": " << result.out << result.err);
      output = '\n' + result.out;
      ++commands;
    } else if (in_example && !has(line, "…")) {
      const std::size_t found = output.find('\n' + line + '\n');
      BOOST_REQUIRE_MESSAGE(found != std::string::npos, command << " does not print: " << line);
      output.erase(0, found + 1 + line.size());
    }
  }
  BOOST_TEST(commands > 15);
  out("cmp pictures/fights.svg docs/pictures/fights.svg");
}

BOOST_AUTO_TEST_CASE(the_listings_in_the_docs_are_the_real_files) {
  BOOST_TEST(has(read("docs/library.md"), read("tests/example/main.cpp")));
  BOOST_TEST(has(read("docs/describe-a-problem.md"), read("tests/described/leaps.problem")));
  BOOST_TEST(has(read("docs/library.md"), read("tests/example/described.cpp")));
}

BOOST_AUTO_TEST_SUITE_END()
