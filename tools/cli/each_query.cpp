#include "cli/each_query.hpp"

#include <utility>

#include "cli/shared_options.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/count/count_routes.hpp"
#include "gridproof/search/find_routes.hpp"

namespace gridproof::cli {
namespace {

/// One reading only adds cells to the other, so it has the same routes unless it has more or
/// cheaper ones.
template <RouteKind kind>
bool have_same_routes(const Puzzle& one, const Puzzle& other) {
  try {
    return have_same_cost(one, other) && count_routes(one, kind) == count_routes(other, kind);
  } catch (const LimitError&) {
    return false;
  }
}

}  // namespace

std::vector<Option> with_route_options(std::vector<Option> own) {
  own.insert(own.end(),
             {{"of", "KIND", "shortest, or simple: routes that repeat no cell (shortest)"},
              memory_option,
              output_option});
  return own;
}

ExitCode answer_each_query(const Arguments& arguments,
                           const std::function<void(const RouteQuestion&, Output&)>& answer) {
  Problem problem = chosen_problem(arguments);
  const auto kind = arguments.choice<RouteKind>(
      "of", {{"shortest", RouteKind::shortest}, {"simple", RouteKind::simple}});
  problem.same_result = kind == RouteKind::simple ? have_same_routes<RouteKind::simple>
                                                  : have_same_routes<RouteKind::shortest>;
  InputFile input(arguments.file(1), chosen_memory(arguments));
  Output output(arguments.text("o"));
  bool is_first = true;
  for_each_case(problem, input, [&](std::int64_t /*number*/, const Case& item, Position /*start*/) {
    for (std::size_t query = 0; query < item.queries.size(); ++query) {
      answer({problem.puzzle(item, query), kind, input.memory, std::exchange(is_first, false)},
             output);
      output.written();
    }
  });
  output.commit();
  return ExitCode::done;
}

}  // namespace gridproof::cli
