#include <algorithm>
#include <set>

#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/generate/case_source.hpp"
#include "gridproof/generate/make_case.hpp"
#include "gridproof/judge/answers.hpp"
#include "gridproof/judge/promises.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

BOOST_AUTO_TEST_SUITE(generators)

BOOST_AUTO_TEST_CASE(every_family_is_valid_on_every_small_shape) {
  for (const Problem& each : catalog()) {
    const CaseSource source(each, 9);
    for (const Family* const family : source.families()) {
      for (int shape = 0; shape < 36; ++shape) {
        const int rows = std::min(each.limits.rows.least + shape / 6, each.limits.rows.most);
        const int cols = each.limits.square
                             ? rows
                             : std::min(each.limits.cols.least + shape % 6, each.limits.cols.most);
        if (rows * cols < each.limits.least_cells()) continue;
        Random random({static_cast<std::uint64_t>(shape)});
        const Case item =
            make_case(each, *family, {rows, cols, each.limits.floors.most > 1 ? 1 + shape % 5 : 1},
                      1, random);
        BOOST_REQUIRE_EQUAL(broken_promise(each, item).value_or(""), "");
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(tiny_cases_are_all_there) {
  const TinyCases tiny(problem("segments"));
  std::set<std::string> texts;
  for (std::uint64_t index = 0; index < tiny.count_below(5); ++index) {
    texts.insert(write_input(problem("segments"), Input{tiny[index].value()}));
  }
  // For each shape of n cells, n(n-1) pairs of ends and 2^(n-2) fillings of the rest.
  BOOST_TEST(texts.size() == 2U * 2 + 2 * 6 * 2 + 3 * 12 * 4);
  BOOST_TEST(tiny.cells_covered_by(texts.size()) == 4);
  BOOST_TEST(tiny.cells_covered_by(texts.size() - 1) == 3);
}

BOOST_AUTO_TEST_CASE(the_limits_come_first_and_in_full) {
  const CaseSource source(problem("fights"), 1);
  Cost longest = 0;
  for (std::uint64_t index = 0; index < 4; ++index) {
    const Case item = source.make(Series::limit, index);
    BOOST_TEST((item.board.size() == Size{100, 100}));
    longest = std::max(longest, solve_case(problem("fights"), item)[0].cost.value_or(0));
  }
  BOOST_TEST(longest > 60'000);
}

BOOST_AUTO_TEST_CASE(the_random_numbers_are_splitmix64) {
  Random random({});
  BOOST_TEST(random.next() == 0xE220A8397B1DCDAFU);
  BOOST_TEST(random.next() == 0x6E789E6AA1B965F4U);
}

BOOST_AUTO_TEST_SUITE_END()
