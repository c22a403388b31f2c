#include "gridproof/judge/answers.hpp"

#include "gridproof/core/stopwatch.hpp"
#include "gridproof/count/count_routes.hpp"
#include "gridproof/search/find_routes.hpp"

namespace gridproof {

std::vector<Answer> solve_case(const Problem& problem, const Case& item, SearchOptions options,
                               SearchStats* stats) {
  if (!problem.counts()) {
    options.want_routes = options.want_routes || problem.read_route != nullptr;
    return find_routes(problem.rules_of(item), item.board, item.queries, options, stats);
  }

  const bool simple = problem.question == Question::count_simple_routes;
  if (stats != nullptr) {
    measure_graph(problem.rules_of(item), item.board, item.queries, options, *stats);
    stats->algorithms.insert(simple ? "frontier count" : "count in topological order");
  }
  const Stopwatch stopwatch;
  const CountOptions counting{.modulus = problem.modulus,
                              .memory = options.memory,
                              .explicit_graph = options.graph == GraphKind::explicit_graph};
  std::vector<Answer> answers;
  for (std::size_t query = 0; query < item.queries.size(); ++query) {
    answers.push_back(
        {.count = count_routes(problem.puzzle(item, query),
                               simple ? RouteKind::simple : RouteKind::shortest, counting)});
  }
  if (stats != nullptr) stats->search_seconds += stopwatch.seconds();
  return answers;
}

std::string expected_output(const Problem& problem, std::span<const Case> input) {
  std::string text;
  std::int64_t number = 0;
  for (const Case& item : input) {
    problem.write_answers(text, {++number, item, solve_case(problem, item)});
  }
  return text;
}

}  // namespace gridproof
