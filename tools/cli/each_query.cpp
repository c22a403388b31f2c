#include "cli/each_query.hpp"

#include <utility>

#include "cli/chosen_problem.hpp"
#include "cli/shared_options.hpp"
#include "gridproof/count/count_routes.hpp"

namespace gridproof::cli {
namespace {

/// One reading only adds cells to the other, so it has the same routes unless it has more or
/// cheaper ones.
bool have_same_routes(language::Solution& one, language::Solution& other, RouteKind kind) {
  const auto count_of = [&](language::Solution& solution) {
    std::string count;
    solution.main_search()->on_puzzle([&](Puzzle& puzzle) { count = count_routes(puzzle, kind); });
    return count;
  };
  try {
    return have_same_cost(one, other) && count_of(one) == count_of(other);
  } catch (const LimitError&) {
    return false;
  }
}

}  // namespace

std::vector<Option> with_route_options(std::vector<Option> own) {
  own.insert(own.end(),
             {{"of", "KIND", "shortest, or simple: routes that repeat no cell (shortest)"},
              search_option,
              memory_option,
              output_option});
  return own;
}

ExitCode answer_each_query(const Arguments& arguments, std::string_view gap,
                           const std::function<void(const RouteQuestion&, Output&)>& answer) {
  const Problem problem = chosen_problem(arguments);
  const auto kind = arguments.choice<RouteKind>(
      "of", {{"shortest", RouteKind::shortest}, {"simple", RouteKind::simple}});
  InputFile reader(arguments.file(1), chosen_memory(arguments));
  Input input(problem, reader, [&](language::Solution& one, language::Solution& other) {
    return have_same_routes(one, other, kind);
  });
  const std::size_t search = chosen_search(arguments, input.description());
  const language::Search& rules = input.description().searches[search];
  if (rules.goals.empty()) throw Refusal("these rules have no goal, so they have no routes");
  Output output(arguments.text("o"));
  bool is_first = true;
  input.for_each_case({}, [&](language::Solution& solution) {
    const bool has_queries = rules.span == language::Span::one_query;
    const std::size_t queries = has_queries ? solution.evaluator().instance().queries.size() : 1;
    for (std::size_t query = 0; query < queries; ++query, is_first = false) {
      if (has_queries) solution.enter_query(query);

      if (!is_first) output.write(gap);
      solution.search(search)->on_puzzle([&](Puzzle& puzzle) { answer({puzzle, kind}, output); });
      output.written();
    }
  });
  output.commit();
  return ExitCode::done;
}

}  // namespace gridproof::cli
