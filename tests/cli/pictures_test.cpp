#include <algorithm>
#include <sstream>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

namespace {

/// Roughly where Graphviz wrote a piece of text.
struct Label {
  double left, right, bottom, top;
  std::string text;
};

/// Reads the `T x y align width length -text` operations of xdot output, each after its `F size`.
std::vector<Label> labels_in(const std::string& xdot) {
  std::vector<Label> labels;
  std::istringstream words(xdot);
  double size = 0;
  for (std::string word; words >> word;) {
    if (word.ends_with("\"F")) words >> size;
    double x = 0, y = 0, align = 0, width = 0;
    if (word == "T" && words >> x >> y >> align >> width >> word >> word && width > 0) {
      labels.push_back({x - width / 2, x + width / 2, y, y + 0.7 * size, word});
    }
  }
  return labels;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(pictures, Shell)

BOOST_AUTO_TEST_CASE(graphviz_renders_every_sample_without_a_warning_or_an_overlap) {
  std::istringstream names(out("gridproof list | cut -d' ' -f1"));
  for (std::string name; names >> name;) {
    BOOST_TEST_INFO_SCOPE(name);
    const std::string dot = "gridproof dot " + name + " data/" + name + "/sample.in";
    BOOST_TEST(out(dot) == out(dot));
    const Result svg = run(dot + " | dot -Tsvg");
    BOOST_TEST((svg.code == 0 && svg.err.empty() && has(svg.out, "Legend")));

    const std::vector<Label> labels =
        labels_in(out(dot + R"( | dot -Txdot | sed -z 's/\\\n//g' | grep _ldraw_)"));
    BOOST_TEST(labels.size() > 3U);
    for (auto one = labels.begin(); one != labels.end(); ++one) {
      const auto overlaps = [&](const Label& other) {
        return one->left < other.right && other.left < one->right && one->bottom < other.top &&
               other.bottom < one->top;
      };
      BOOST_REQUIRE_MESSAGE(std::none_of(labels.begin(), one, overlaps),
                            "the label " << one->text << " overlaps another");
    }
  }
}

BOOST_AUTO_TEST_CASE(a_file_name_stays_text) {
  const std::string prepare =
      R"(mkdir -p 'a"\&<'; name='a"\&</script>\'; cp data/maze/sample.in "$name"; )";
  BOOST_TEST(has(out(prepare + R"(gridproof dot maze "$name" | dot -Tsvg)"),
                 R"(a&quot;\&amp;&lt;/script&gt;\: cost 22)"));
  BOOST_TEST(has(out(prepare + R"(gridproof draw maze "$name" --format svg)"),
                 R"(a&quot;\&amp;&lt;/script&gt;\: cost 22)"));
  BOOST_TEST(has(out(prepare + R"(gridproof export maze "$name")"),
                 R"(a&quot;\&amp;&lt;/script&gt;\</desc>)"));
  BOOST_TEST(has(out(prepare + R"(gridproof draw maze "$name" --format html)"),
                 R"(a\"\\&\u003c/script>\\")"));
  BOOST_TEST(
      has(out(R"(cp data/maze/sample.in $'\e[2J'; gridproof draw maze $'\e[2J')"), "\\x1B[2J"));
}

BOOST_AUTO_TEST_CASE(the_terminal_picture_shows_the_route_and_a_solvers_bad_step) {
  write("claim", "YES\n2\nRR\n");
  BOOST_TEST(out("gridproof draw cses1193 --output claim", "2 3\nA#B\n...\n") ==
             "cses1193: cost 4\n  0 1 2\n0 S↓# G\n1 → → ↑\n\nThe solver's route: step 1, from "
             "(0,0) to (0,1), runs into '#'\n  0 1 2\n0 S→#!G\n1 . . .\n");
  BOOST_TEST(out("gridproof draw maze --distances", "S#\n.G\n") ==
             "maze: cost 2\n   0  1\n0 S0↓ #\n1  1→G2\n");
}

BOOST_AUTO_TEST_CASE(colour_needs_a_terminal_and_no_no_color) {
  const std::string on_terminal =
      " TERM=xterm script -qec 'gridproof draw maze data/maze/sample.in' /dev/null";
  BOOST_TEST(has(out("NO_COLOR=" + on_terminal), "\033["));
  BOOST_TEST(!has(out("NO_COLOR=1" + on_terminal), "\033["));
}

BOOST_AUTO_TEST_CASE(a_large_graph_needs_a_window) {
  const Result refusal = run("gridproof dot knight", "1 300 0 0 299 299");
  BOOST_TEST((refusal.code == 2 && has(refusal.err, "--show") && has(refusal.err, "--around") &&
              has(refusal.err, "--radius")));
  BOOST_TEST(out("gridproof dot knight --around 150,150 --radius 2 | grep -c 'row='",
                 "1 300 0 0 299 299") == "25\n");
}

BOOST_AUTO_TEST_SUITE_END()
