#include "grid/grid.hpp"

#include <algorithm>

#include <boost/test/unit_test.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/synthesis/instance_source.hpp"
#include "oracles/judges.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

namespace {

std::string solve_grid(const OptionValues& values, const std::string& text) {
  return solve(gridproof::grid::problem(values), text);
}

/// The same random rules, as options and for the oracle.
std::pair<OptionValues, oracle::GridRules> random_rules(Random& random) {
  OptionValues values;
  oracle::GridRules rules;
  const auto set = [&](const char* option, int& setting, int value) {
    values[option] = {std::to_string(setting = value)};
  };
  const auto turn_on = [&](const char* option, const char* value, bool& setting) {
    values[option] = {value};
    setting = true;
  };
  const int kind = random.between(0, 6);
  if (kind >= 2) {
    values["moves"] = {std::array{"right-down", "knight", "0,2 1,-1 -1,0 0,2 9,9", "8", "8"}.at(
        static_cast<std::size_t>(kind - 2))};
    rules.moves = {{0, 1}, {1, 0}};
    if (kind == 3) {
      rules.moves = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    }
    if (kind == 4) rules.moves = {{0, 2}, {1, -1}, {-1, 0}};
    if (kind >= 5) {
      rules.moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    }
  }
  if (kind == 6) {
    turn_on("cost", "octile", rules.octile);
  } else {
    if (random.percent(35)) turn_on("cost", "digits", rules.digits);
    if (random.percent(30)) turn_on("keys", "", rules.keys);
    if (random.percent(30)) set("breaks", rules.breaks, random.between(0, 2));
  }
  if (random.percent(25)) turn_on("margin", "", rules.margin);
  if (random.percent(40)) set("turn-cost", rules.turn_cost, random.pick({1, 3, 500}));
  if (random.percent(40)) set("step-cost", rules.step_cost, random.pick({0, 0, 2, 100}));
  values["walls"] = {rules.walls = random.percent(20) ? "#3" : "#"};
  return {values, rules};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(grid_options)

BOOST_AUTO_TEST_CASE(random_combinations_of_options_agree_with_the_oracle) {
  for (std::uint64_t seed = 0; seed < 2500; ++seed) {
    Random random({seed});
    const auto [values, rules] = random_rules(random);
    std::vector<std::string> rows(static_cast<std::size_t>(random.between(1, 4)),
                                  std::string(static_cast<std::size_t>(random.between(2, 4)), '.'));
    std::string text;
    for (std::string& row : rows) {
      std::ranges::generate(
          row, [&] { return random.pick(std::string_view("..........#####0039abABSG")); });
    }
    rows.front().front() = 'S';
    rows.back().back() = 'G';
    for (const std::string& row : rows) text += row + '\n';

    std::string options;
    for (const auto& [option, given] : values) options += " --" + option + ' ' + given.front();
    BOOST_TEST_INFO_SCOPE("grid" << options << '\n' << text);
    const oracle::Model model = oracle::grid_model(rows, rules);
    // The oracle tells apart more key sets than matter, and free moves make the routes countless.
    const bool is_small = rows.size() * rows[0].size() <= 9 && !rules.margin;
    const bool has_few_routes = rules.step_cost > 0 ? !(rules.keys && rules.digits)
                                                    : is_small && !rules.keys && rules.breaks == 0;
    for_each_case(gridproof::grid::problem(values), text, [&](Solution& solution) {
      check_searches(solution, model);
      if (has_few_routes) check_routes(solution, model, is_small);
    });
  }
}

BOOST_AUTO_TEST_CASE(prices_of_several_digits_scale_the_cost) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random({seed});
    OptionValues values{{"cost", {"digits"}},
                        {"moves", {random.pick(std::array{"4", "8", "right-down"})}}};
    if (seed % 3 == 0) values["breaks"] = {"1"};
    if (seed % 4 == 0) values["margin"] = {""};
    const int factor = random.pick({2, 7, 100'000});
    std::string digits;
    std::string numbers;
    for (int cell = 1; cell <= 12; ++cell) {
      const char symbol = random.pick(std::string_view("#0123456789"));
      digits += cell % 4 == 0 ? std::string{symbol, '\n'} : std::string{symbol};
      numbers += (symbol == '#' ? "#" : std::to_string((symbol - '0') * factor)) +
                 (cell % 4 == 0 ? '\n' : ',');
    }
    const std::int64_t cost = std::stoll(solve_grid(values, digits));
    values["step-cost"] = {std::to_string(factor)};
    const Problem scaled = gridproof::grid::problem(values);
    for (const GraphKind graph : {GraphKind::lazy, GraphKind::explicit_graph}) {
      for (const Algorithm algorithm :
           {Algorithm::automatic, Algorithm::dijkstra, Algorithm::astar}) {
        BOOST_TEST_INFO(numbers);
        BOOST_REQUIRE_EQUAL(std::stoll(solve(scaled, numbers, {graph, algorithm})),
                            cost < 0 ? -1 : cost * factor);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(ends_come_from_options_markers_or_corners) {
  BOOST_TEST(solve_grid({}, "...\n...\n") == "3\n");
  BOOST_TEST(solve_grid({}, ".SE\n") == "1\n");
  BOOST_TEST(solve_grid({}, "s.g\n") == "2\n");
  BOOST_TEST(solve_grid({{"from", {"0,0", "0,3"}}, {"to", {"@"}}}, "....@\n") == "1\n");
  BOOST_TEST(solve_grid({{"to", {"9"}}, {"cost", {"digits"}}}, "S29\n") == "11\n");
  BOOST_TEST(solve_grid({{"keys", {""}}}, "eSEG\n") == "4\n");
  BOOST_CHECK_THROW(solve_grid({}, "S..\n"), InputError);
  BOOST_CHECK_THROW(solve_grid({{"from", {"5,0"}}}, "...\n"), InputError);
}

BOOST_AUTO_TEST_CASE(boards_come_in_many_forms) {
  BOOST_TEST(solve_grid({}, "2 3\nS#G\n...\n") == "4\n");
  BOOST_TEST(solve_grid({}, "S # G\n. . .\n") == "4\n");
  BOOST_TEST(solve_grid({}, "  #\n#S#G\n#\n") == "4\n");
  BOOST_TEST(solve_grid({{"cost", {"digits"}}}, "1 2\n3 4\n5 6\n") == "12\n");
  BOOST_TEST(solve_grid({{"walls", {"x"}}}, ".xxx\n1234\n") == "4\n");
  BOOST_CHECK_THROW(solve_grid({}, "1 2\n3 4\n"), InputError);
  BOOST_TEST(solve_grid({}, "S   G\n") == "4\n");
  BOOST_TEST(solve_grid({}, "S  #\n#  G\n") == "4\n");
  BOOST_TEST(solve_grid({}, "2 3\nS .\n. G\n") == "3\n");
  BOOST_TEST(solve_grid({{"cost", {"digits"}}}, "1  2  3\n4  5  6\n") == "11\n");
}

BOOST_AUTO_TEST_CASE(uneven_spaces_never_become_a_way_through) {
  for (const char* text :
       {"...\n..\n", "S . .\n# # #\n. G\n", "S . . .\n# # # #\n. . .G\n", "1 1 1\n1 10 1\n1 1 1\n",
        "10 10 10\n10 10 10\n", "3 2\nS .\n. G\n", "2 3 1\nS#.\n.#G\n"}) {
    BOOST_TEST_INFO(text);
    BOOST_CHECK_THROW(solve_grid({}, text), InputError);
  }
}

BOOST_AUTO_TEST_CASE(boards_are_generated_under_any_options) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random({seed});
    OptionValues values = random_rules(random).first;
    if (seed % 3 == 0) values["from"] = {random.pick(std::array{"0,0", "2,1", "50,50"})};
    if (seed % 4 == 0) values["to"] = {random.pick(std::array{"0,0", "1,3", "@"})};
    const auto description = gridproof::grid::problem(values).describe();
    const int least = seed % 3 == 0 && values["from"].front() == "50,50" ? 51 : 4;
    const language::InstanceSource source(*description, seed, {least, std::max(least, 5)});
    for (const language::Family& family : source.families()) {
      const std::vector input{source.make(family, seed).value()};
      const std::string text = write_input(*description, input);
      BOOST_TEST_INFO_SCOPE("seed " << seed << '\n' << text);
      BOOST_REQUIRE(reads_as(*description, text, input));
      // `solve` reads it in another way, as a board of any form.
      BOOST_REQUIRE_EQUAL(solve_grid(values, text),
                          language::OutputChecker(*description, input).expected());
    }
  }
  BOOST_CHECK_THROW(gridproof::grid::problem({{"walls", {"S"}}}).describe(), Refusal);
}

BOOST_AUTO_TEST_CASE(a_map_brings_octile_rules) {
  const std::string map = "type octile\nheight 2\nwidth 4\nmap\n.ST.\n.G..\n";
  BOOST_TEST(solve_grid({}, map) == "3.41421356\n");
  BOOST_TEST(solve_grid({{"moves", {"4"}}}, map) == "4\n");
  BOOST_CHECK_THROW(solve_grid({{"moves", {"4"}}}, "type octile\nheight 1\nwidth 3\nmap\n.W.\n"),
                    Refusal);
  BOOST_CHECK_THROW(solve_grid({{"moves", {"4"}}, {"keys", {""}}}, map), Refusal);
}

BOOST_AUTO_TEST_CASE(options_that_cannot_combine_are_refused_by_name) {
  for (const auto& [option, value] :
       {std::pair("keys", ""), {"breaks", "1"}, {"moves", "knight"}, {"turn-cost", "1001"}}) {
    const auto names_it = [name = std::string(option)](const Refusal& error) {
      return std::string_view(error.what()).starts_with("--" + name);
    };
    BOOST_CHECK_EXCEPTION(solve_grid({{"cost", {"octile"}}, {option, {value}}}, "..\n"), Refusal,
                          names_it);
  }
}

BOOST_AUTO_TEST_SUITE_END()
