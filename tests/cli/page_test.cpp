#include <iostream>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(page, Shell)

BOOST_AUTO_TEST_CASE(the_page_steps_and_plays_in_a_browser) {
  if (!has_program("chromium")) {
    std::cout << "SKIPPED: chromium is not installed\n";
    return;
  }
  const std::string driver = "<script>" + read("tests/cli/page_driver.js") + "</script></body>";
  const std::string trap =
      "<head><script>const errors = []; onerror = (e) => errors.push(e); console.error = "
      "onerror;</script>";
  for (const auto& [arguments, cost] :
       {std::pair("maze data/maze/sample.in", "22"),
        {"maze data/maze/sample.in --algorithm bidirectional", "22"},
        {"fights data/fights/sample.in --algorithm astar --output data/fights/sample.out", "13"},
        {"segments data/segments/sample.in", "4"},
        {"knight <(echo 1 300 0 0 299 299)", "200"}}) {
    std::string page = out(std::string("gridproof draw --format html ") + arguments);
    BOOST_TEST(!has(page, "http"));
    boost::replace_first(page, "<head>", trap);
    boost::replace_last(page, "</body>", driver);
    write("page.html", page);
    // Chromium does not start as root with its sandbox on.
    const std::string dom = out(
        R"sh(chromium --headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync \
        $(test $(id -u) = 0 && echo --no-sandbox) --window-size=1400,1400 --user-data-dir=profile --virtual-time-budget=30000 --dump-dom "file://$PWD/page.html" | grep -o '<title>.*</title>')sh");
    BOOST_TEST(dom == std::string("<title>steps 2 1 3; hover true; paused true; Result: cost ") +
                          cost + "; errors 0</title>\n");
  }
}

BOOST_AUTO_TEST_SUITE_END()
