#include "cli/each_query.hpp"

#include <utility>

#include "cli/shared_options.hpp"
#include "gridproof/core/input_text.hpp"

namespace gridproof::cli {

std::vector<Option> with_route_options(std::vector<Option> own) {
  own.insert(own.end(),
             {{"of", "KIND", "shortest, or simple: routes that repeat no cell (shortest)"},
              memory_option,
              output_option});
  return own;
}

ExitCode answer_each_query(const Arguments& arguments,
                           const std::function<void(const RouteQuestion&, Output&)>& answer) {
  const Problem problem = chosen_problem(arguments);
  const auto kind = arguments.choice<RouteKind>(
      "of", {{"shortest", RouteKind::shortest}, {"simple", RouteKind::simple}});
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
