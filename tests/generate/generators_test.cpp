#include <algorithm>
#include <set>

#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/synthesis/suite.hpp"

namespace gridproof::language {
namespace {

Description judge(const std::string& name) { return *find_problem(name).value().describe(); }

/// Its text, once that is seen to be valid.
std::string valid_text(const Description& description, const Instance& instance) {
  std::string text = write_input(description, {&instance, 1});
  TextReader reader("the generated input", text);
  BOOST_REQUIRE_EQUAL(count_valid_cases(description, reader), 1);
  return text;
}

std::optional<Number> best_cost(const Description& description, const Instance& instance) {
  Solution solution(description, instance);
  const auto results = solution.main_search();
  return results->best() ? std::optional(results->best()->cost) : std::nullopt;
}

bool has_family(const Description& description, std::string_view name) {
  return std::ranges::count(InstanceSource(description, 1).families(), name, &Family::name) > 0;
}

Instance of_family(const InstanceSource& source, std::string_view name, std::uint64_t index) {
  const auto family = std::ranges::find(source.families(), name, &Family::name);
  BOOST_REQUIRE(family != source.families().end());
  return source.make(*family, index).value();
}

std::set<std::string> tiny_texts(const Description& description, std::int64_t most_cells) {
  const InstanceSource source(description, 1);
  BOOST_REQUIRE(source.tiny().cells_covered_by(source.tiny().size()) >= most_cells);
  std::set<std::string> texts;
  for (std::uint64_t index = 0; index < source.tiny().count_below(most_cells + 1); ++index) {
    if (const auto instance = source.tiny()[index]) {
      texts.insert(valid_text(description, *instance));
    }
  }
  return texts;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(generators)

BOOST_AUTO_TEST_CASE(every_family_is_valid_on_every_small_shape) {
  for (const char* const name :
       {"boj2178", "boj2206", "boj6087", "cses1193", "fights", "hdu1242", "hdu1429", "hdu1728",
        "lattice", "maze", "p1605", "segments", "uva532"}) {
    const Description description = judge(name);
    for (int shape = 0; shape < 16; ++shape) {
      const FixedSides sides{2 + shape / 4, 2 + shape % 4};
      const InstanceSource source(description, static_cast<std::uint64_t>(shape), sides);
      for (const Family& family : source.families()) {
        const Instance instance = source.make(family, 0).value();
        BOOST_TEST((instance.rows == sides.rows && instance.cols == sides.cols));
        valid_text(description, instance);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(families_follow_from_the_facts_and_the_rules) {
  for (const auto& [family, with, without] : {std::array{"key-relay", "hdu1429", "hdu1242"},
                                              {"blocked", "boj2206", "boj2178"},
                                              {"exact-limit", "hdu1728", "boj6087"},
                                              {"many-starts", "hdu1242", "cses1193"},
                                              {"dearest", "fights", "maze"},
                                              {"walled-in", "cses1193", "maze"},
                                              {"adjacent", "segments", "lattice"},
                                              {"spiral", "p1605", "knight"}}) {
    BOOST_TEST((has_family(judge(with), family) && !has_family(judge(without), family)), family);
  }
}

BOOST_AUTO_TEST_CASE(a_relay_of_keys_is_far_longer_than_the_board) {
  const Description description = judge("hdu1429");
  const InstanceSource source(description, 1, {20, 20});
  for (std::uint64_t index = 0; index < 4; ++index) {
    BOOST_TEST(best_cost(description, of_family(source, "key-relay", index)).value_or(0) > 1000);
  }
}

BOOST_AUTO_TEST_CASE(an_exact_limit_is_met_or_missed_by_one) {
  const Description description = judge("hdu1429");
  const InstanceSource source(description, 1, {5, 5});
  std::set<Number> margins;
  for (std::uint64_t index = 0; index < 30; ++index) {
    const Instance instance = of_family(source, "exact-limit", index);
    if (const auto cost = best_cost(description, instance)) {
      margins.insert(instance.values.front().number() - *cost);
    }
  }
  BOOST_TEST((margins == std::set<Number>{0, 1}));
}

BOOST_AUTO_TEST_CASE(tiny_cases_are_all_there) {
  const Description segments = judge("segments");
  // For each shape of n cells, n(n-1) pairs of ends and 2^(n-2) fillings of the rest.
  const std::size_t count = 2 * 2 + 2 * 6 * 2 + 3 * 12 * 4;
  BOOST_TEST(tiny_texts(segments, 4).size() == count);
  const InstanceSource source(segments, 1);
  BOOST_TEST(source.tiny().describe_first(count) == "every board of up to 4 cells with one query");
  BOOST_TEST(source.tiny().cells_covered_by(count - 1) == 3);

  BOOST_TEST(tiny_texts(judge("cses1193"), 4).size() == count);
  // Two ends on one cell leave more cells to fill. Only ends that a wall parts get a second limit.
  BOOST_TEST(tiny_texts(judge("hdu1728"), 3).size() ==
             1U + 2 * (2 * 2 + 2) + 2 * (3 * 4 + 6 * 2) + 2 * 2);
}

BOOST_AUTO_TEST_CASE(tiny_cases_claim_no_shape_that_they_skip) {
  const Description description =
      read_description("a", "board 1..99 by 1..99\ninput:\n  rows cols\n");
  const InstanceSource source(description, 1);
  BOOST_TEST(source.tiny().cells_covered_by(source.tiny().size()) == 16);
}

BOOST_AUTO_TEST_CASE(no_case_looks_like_the_end_of_the_input) {
  const Description description = read_description(
      "a", "board 2 by 2\npoint p\ninput:\n  cases until \"0 0\":\n    p.row p.col\n");
  BOOST_TEST(tiny_texts(description, 4).size() == 3U);
}

BOOST_AUTO_TEST_CASE(the_limits_come_first_and_in_full) {
  const Description description = judge("fights");
  const InstanceSource source(description, 1);
  Number longest = 0;
  for (std::uint64_t index = 0; index < 4; ++index) {
    const Instance instance = source.make(Series::limit, index).value();
    BOOST_TEST((instance.rows == 100 && instance.cols == 100));
    longest = std::max(longest, best_cost(description, instance).value_or(0));
  }
  BOOST_TEST(longest > 60'000);
}

BOOST_AUTO_TEST_CASE(sides_beyond_the_limits_are_refused) {
  BOOST_CHECK_THROW(InstanceSource(judge("maze"), 1, {101}), Refusal);
  BOOST_CHECK_THROW(InstanceSource(judge("maze"), 1, {1, 1}), Refusal);
  BOOST_CHECK_THROW(InstanceSource(judge("knight"), 1, {5, 6}), Refusal);
}

BOOST_AUTO_TEST_CASE(a_suite_has_more_files_where_each_holds_one_case) {
  for (const auto& [name, expected] : {std::pair("knight", 17), {"lattice", 70}}) {
    const Description description = judge(name);
    int files = 0;
    make_suite(InstanceSource(description, 1), [&](const std::vector<Instance>& input) {
      TextReader reader("a test", write_input(description, input));
      BOOST_TEST(count_valid_cases(description, reader) == std::ssize(input));
      ++files;
    });
    BOOST_TEST(files == expected);
  }
}

BOOST_AUTO_TEST_CASE(the_random_numbers_are_splitmix64) {
  Random random({});
  BOOST_TEST(random.next() == 0xE220A8397B1DCDAFU);
  BOOST_TEST(random.next() == 0x6E789E6AA1B965F4U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gridproof::language
