#include "support/cases.hpp"

#include <algorithm>
#include <cmath>

#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/count/count_routes.hpp"
#include "gridproof/count/unique.hpp"
#include "gridproof/generate/case_source.hpp"
#include "gridproof/judge/answers.hpp"
#include "gridproof/search/find_routes.hpp"
#include "oracles/judges.hpp"

namespace support {

using namespace gridproof;

const Problem& problem(std::string_view name) { return *find_problem(name); }

Input parse(const Problem& problem, std::string text) {
  TextReader reader("in", std::move(text));
  return read_input(problem, reader);
}

std::string solve(std::string_view name, std::string text) {
  return expected_output(problem(name), parse(problem(name), std::move(text)));
}

std::string file_text(const std::string& path) {
  return File::open(path).read_all(std::size_t{1} << 30U);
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

void for_each_sample(const Problem& problem, Sampling sampling,
                     const std::function<void(const Case&, const oracle::Model&)>& check) {
  const auto visit = [&](const Case& whole) {
    for (const Query& query : whole.queries) {
      const Case item{whole.board, {query}};
      const std::string text = write_input(problem, {&item, 1});
      BOOST_TEST_CONTEXT(problem.name << '\n' << text) {
        check(item, oracle::read_model(std::string(problem.name), text));
      }
    }
  };
  const CaseSource source(problem, 2024);
  const TinyCases& tiny = source.tiny();
  const std::int64_t smallest = source.make(Series::tiny, 0).board.size().cells();
  const std::uint64_t count = tiny.count_below(std::max(sampling.tiny_cells, smallest) + 1);
  // Of a set too large to go through, a spread stands for all.
  for (std::uint64_t index = 0; index < count; index += 1 + count / 4000 * 7) {
    if (const auto item = tiny[index]) visit(*item);
  }
  for (const Series series : {Series::small, Series::line, Series::medium}) {
    for (std::uint64_t index = 0; index < sampling.random_cases; ++index) {
      const Case item = source.make(series, index);
      if (item.board.size().cells() <= sampling.most_cells) visit(item);
    }
  }
}

void check_searches(const Puzzle& puzzle, const oracle::Model& model) {
  const double best = oracle::cheapest(model).value_or(-1);
  for (const GraphKind graph : {GraphKind::automatic, GraphKind::explicit_graph, GraphKind::lazy}) {
    for (const Algorithm algorithm :
         {Algorithm::automatic, Algorithm::bfs, Algorithm::bidirectional, Algorithm::dijkstra,
          Algorithm::astar}) {
      const SearchOptions options{.graph = graph, .algorithm = algorithm, .want_routes = true};
      const bool both_ways = algorithm == Algorithm::bidirectional;
      const bool is_unsound =
          (both_ways || algorithm == Algorithm::bfs) && !puzzle.rules.is_unweighted();
      if (is_unsound || (both_ways && graph == GraphKind::lazy && puzzle.rules.is_layered())) {
        BOOST_REQUIRE_THROW(require_sound(options, puzzle.rules), Refusal);
        continue;
      }
      const Answer answer = find_route(puzzle, options);
      const double cost = answer.cost ? std::stod(cost_text(puzzle.rules, *answer.cost)) : -1;
      const double replayed = oracle::cost_of(model, walk_of(answer.route)).value_or(-1);
      BOOST_REQUIRE_MESSAGE(std::abs(cost - best) < 1e-5 && std::abs(replayed - best) < 1e-5,
                            "graph " << static_cast<int>(graph) << ", algorithm "
                                     << static_cast<int>(algorithm) << ": cost " << cost
                                     << ", route " << replayed << ", oracle " << best);
      if (algorithm == Algorithm::automatic) {
        BOOST_REQUIRE(find_route(puzzle, {.graph = graph}).cost == answer.cost);
      }
    }
  }
}

void check_routes(const Puzzle& puzzle, const oracle::Model& model, bool simple_too) {
  for (const RouteKind kind : {RouteKind::shortest, RouteKind::simple}) {
    if (kind == RouteKind::simple && !simple_too) continue;
    BOOST_TEST_INFO_SCOPE((kind == RouteKind::simple ? "simple" : "shortest"));
    const std::set<oracle::Walk> all =
        kind == RouteKind::simple ? oracle::simple_walks(model) : oracle::cheapest_walks(model);
    BOOST_REQUIRE_EQUAL(count_routes(puzzle, kind), std::to_string(all.size()));
    BOOST_REQUIRE_EQUAL(count_routes(puzzle, kind, {.modulus = 3, .explicit_graph = true}),
                        std::to_string(all.size() % 3));

    std::vector<oracle::Walk> listed;
    list_routes(puzzle, kind, {}, [&](const Route& route) {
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
}

}  // namespace support
