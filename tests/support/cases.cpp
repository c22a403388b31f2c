#include "support/cases.hpp"

#include <algorithm>
#include <cmath>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "grid/grid.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/octile.hpp"
#include "gridproof/count/count_routes.hpp"
#include "gridproof/count/unique.hpp"
#include "gridproof/instance/read_input.hpp"
#include "gridproof/output/printer.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/search/find_route.hpp"
#include "gridproof/synthesis/instance_source.hpp"
#include "oracles/judges.hpp"

namespace support {

using namespace gridproof;

namespace {

constexpr std::uint64_t unbounded = Budget::unbounded;

/// Shows `work` the rules as the interpreter has them, without any table.
void on_reference(Solution& solution, const std::function<void(Puzzle&)>& work) {
  Solution reference(solution.evaluator().description(), solution.evaluator().instance(), {},
                     unbounded, {GraphKind::reference});
  reference.main_search()->on_puzzle(work);
}

bool have_same_values(const Description& description, const Instance& one, const Instance& other) {
  using language::Scope;
  using language::Value;
  const auto agree = [&](const std::vector<Value>& left, const std::vector<Value>& right,
                         Scope scope) {
    for (std::size_t index = 0; index < description.variables.size(); ++index) {
      if (description.variables[index].scope == scope && left[index] != right[index]) return false;
    }
    return true;
  };
  bool same = one.rows == other.rows && one.cols == other.cols && one.floors == other.floors &&
              agree(one.values, other.values, Scope::one_case) &&
              std::ranges::equal(one.queries, other.queries, [&](auto& left, auto& right) {
                return agree(left, right, Scope::one_query);
              });
  if (!description.layers.front().domain) return same;
  one.for_each_cell(0, [&](auto cell) { same = same && one.at(0, cell) == other.at(0, cell); });
  return same;
}

void check_search(Puzzle& puzzle, SearchOptions options, const oracle::Model& model, double best) {
  const Properties& properties = puzzle.properties();
  const bool both_ways = options.algorithm == Algorithm::bidirectional;
  if ((both_ways || options.algorithm == Algorithm::bfs) && !properties.uniform_cost) {
    BOOST_REQUIRE_THROW(find_route(puzzle, options), Refusal);
    return;
  }
  if (both_ways && options.graph == GraphKind::lazy && !puzzle.walkway()) {
    BOOST_REQUIRE(properties.is_layered || properties.is_octile);
    BOOST_REQUIRE_THROW(find_route(puzzle, options), Refusal);
    return;
  }
  options.want_routes = true;
  const Answer answer = find_route(puzzle, options);
  const double cost = answer.cost && properties.is_octile
                          ? octile::length(*answer.cost)
                          : static_cast<double>(answer.cost.value_or(-1));
  const double replayed =
      oracle::cost_of(model, walk_of(cells_of(puzzle, answer.steps))).value_or(-1);
  if (std::abs(cost - best) > 1e-5 || std::abs(replayed - best) > 1e-5) {
    BOOST_FAIL("graph " << static_cast<int>(options.graph) << ", algorithm "
                        << static_cast<int>(options.algorithm) << ": cost " << cost << ", route "
                        << replayed << ", oracle " << best);
  }
  if (options.algorithm == Algorithm::automatic) {
    BOOST_REQUIRE(find_route(puzzle, {.graph = options.graph}).cost == answer.cost);
  }
}

void check_routes_of_kind(Puzzle& puzzle, RouteKind kind, const std::set<oracle::Walk>& all) {
  BOOST_REQUIRE_EQUAL(count_routes(puzzle, kind), std::to_string(all.size()));

  std::vector<oracle::Walk> listed;
  list_routes(puzzle, kind, [&](const Route& route) {
    listed.push_back(walk_of(route));
    return true;
  });
  std::ranges::sort(listed);
  BOOST_REQUIRE(std::ranges::equal(listed, all));

  const std::vector<Route> witnesses = witness_routes(puzzle, kind);
  BOOST_REQUIRE_EQUAL(witnesses.size(), std::min<std::size_t>(all.size(), 2));
  for (const Route& route : witnesses) BOOST_REQUIRE(all.contains(walk_of(route)));
  if (witnesses.size() == 2) BOOST_REQUIRE(witnesses[0] != witnesses[1]);
}

}  // namespace

const std::vector<Problem>& all_problems() {
  static const std::vector<Problem> problems = [] {
    std::vector<Problem> all;
    for (const std::string_view name : catalog_names()) all.push_back(find_problem(name).value());
    all.push_back(grid::problem());
    return all;
  }();
  return problems;
}

const Problem& problem(std::string_view name) {
  const auto found = std::ranges::find(all_problems(), name, &Problem::name);
  BOOST_REQUIRE(found != all_problems().end());
  return *found;
}

Problem altered(std::string_view name, const std::string& from, const std::string& to) {
  const std::string text(problem(name).describe()->source->text());
  return Problem::described(
      std::string(name),
      language::read_description("altered", boost::replace_all_copy(text, from, to)));
}

std::vector<Instance> parse(const Description& description, std::string text) {
  TextReader reader("in", std::move(text));
  std::vector<Instance> cases;
  for_each_instance(description, reader, [&](const Instance& each) { cases.push_back(each); });
  return cases;
}

void for_each_case(const Problem& problem, std::string text,
                   const std::function<void(Solution&)>& visit) {
  TextReader reader("in", std::move(text));
  int cases = 0;
  Input(problem, reader).for_each_case({}, [&](Solution& solution) {
    ++cases;
    visit(solution);
  });
  BOOST_REQUIRE(cases > 0);
}

void for_each_puzzle(const Problem& problem, std::string text,
                     const std::function<void(Puzzle&)>& visit) {
  for_each_case(problem, std::move(text),
                [&](Solution& solution) { solution.main_search()->on_puzzle(visit); });
}

std::string solve(const Problem& problem, std::string text, const SearchOptions& options) {
  TextReader reader("in", std::move(text));
  std::string output;
  Input(problem, reader).for_each_case(options, [&](Solution& solution) {
    output += print_case(solution);
  });
  return output;
}

std::string solve(std::string_view name, std::string text) {
  return solve(problem(name), std::move(text));
}

bool reads_as(const Description& description, std::string text,
              const std::vector<Instance>& cases) {
  return std::ranges::equal(parse(description, std::move(text)), cases,
                            [&](const Instance& one, const Instance& other) {
                              return have_same_values(description, one, other);
                            });
}

std::string file_text(const std::string& path) {
  return File::open(path).read_all(std::size_t{1} << 30U);
}

std::string sample_input(const Problem& problem) {
  return file_text(GRIDPROOF_SOURCE_DIR "/data/" + problem.name + "/sample.in");
}

std::string open_rows(int rows, int cols) {
  std::string text;
  while (rows-- > 0) text.append(static_cast<std::size_t>(cols), '.') += '\n';
  return text;
}

oracle::Walk walk_of(const Route& route) {
  oracle::Walk walk;
  for (const Cell cell : route) walk.emplace_back(cell.row, cell.col);
  return walk;
}

oracle::Model model_of(const Problem& problem, const Description& description, Instance instance,
                       std::size_t query) {
  if (!instance.queries.empty()) instance.queries = {instance.queries[query]};
  return oracle::read_model(problem.name, write_input(description, {&instance, 1}));
}

void for_each_sample(const Problem& problem, Sampling sampling,
                     const std::function<void(Solution&, const oracle::Model&)>& check) {
  const auto description = problem.describe();
  int samples = 0;
  const auto visit_one = [&](const Instance& item) {
    const std::string text = write_input(*description, {&item, 1});
    BOOST_TEST_INFO_SCOPE(problem.name << '\n' << text);
    Solution solution(*description, item);
    check(solution, oracle::read_model(problem.name, text));
    ++samples;
  };
  const auto visit = [&](Instance item) {
    if (description->searches.front().span != language::Span::one_query) return visit_one(item);
    for (const auto& query : std::exchange(item.queries, {})) {
      item.queries = {query};
      visit_one(item);
    }
  };
  const language::InstanceSource source(*description, 2024);
  const language::TinyInstances& tiny = source.tiny();
  const auto smallest =
      static_cast<std::int64_t>(source.make(Series::tiny, 0).value().cell_count());
  const std::uint64_t count = tiny.count_below(std::max(sampling.tiny_cells, smallest) + 1);
  // Of a set too large to go through, a spread stands for all.
  for (std::uint64_t index = 0; index < count; index += 1 + count / 4000 * 7) {
    if (const auto item = tiny[index]) visit(*item);
  }
  for (const Series series : {Series::small, Series::line, Series::medium}) {
    for (std::uint64_t index = 0; index < sampling.random_cases; ++index) {
      const Instance item = source.make(series, index).value();
      if (item.cell_count() <= static_cast<double>(sampling.most_cells)) visit(item);
    }
  }
  BOOST_REQUIRE_MESSAGE(samples > 0, problem.name << " has no samples");
}

void check_searches(Solution& solution, const oracle::Model& model) {
  const double best = oracle::cheapest(model).value_or(-1);
  solution.main_search()->on_puzzle([&](Puzzle& puzzle) {
    for (const GraphKind graph :
         {GraphKind::automatic, GraphKind::explicit_graph, GraphKind::lazy}) {
      for (const Algorithm algorithm :
           {Algorithm::automatic, Algorithm::bfs, Algorithm::bidirectional, Algorithm::dijkstra,
            Algorithm::astar}) {
        check_search(puzzle, {graph, algorithm}, model, best);
      }
    }
  });
  on_reference(solution,
               [&](Puzzle& puzzle) { check_search(puzzle, {GraphKind::reference}, model, best); });
}

void check_routes(Solution& solution, const oracle::Model& model, bool simple_too) {
  for (const RouteKind kind : {RouteKind::shortest, RouteKind::simple}) {
    if (kind == RouteKind::simple && !simple_too) continue;
    BOOST_TEST_INFO_SCOPE((kind == RouteKind::simple ? "simple" : "shortest"));
    const std::set<oracle::Walk> all =
        kind == RouteKind::simple ? oracle::simple_walks(model) : oracle::cheapest_walks(model);
    solution.main_search()->on_puzzle(
        [&](Puzzle& puzzle) { check_routes_of_kind(puzzle, kind, all); });
    on_reference(solution, [&](Puzzle& puzzle) {
      BOOST_REQUIRE_EQUAL(count_routes(puzzle, kind, {.modulus = 3}),
                          std::to_string(all.size() % 3));
    });
  }
}

}  // namespace support
