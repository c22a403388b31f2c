#include <limits>

#include "cli/each_query.hpp"
#include "cli/output.hpp"
#include "cli/route_text.hpp"
#include "commands/commands.hpp"
#include "gridproof/count/count_routes.hpp"

namespace gridproof::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  constexpr auto no_limit = std::numeric_limits<std::int64_t>::max();
  const std::int64_t limit = arguments.integer("limit", 0, no_limit).value_or(no_limit);
  return answer_each_query(arguments, limit == 0 ? "" : "\n",
                           [&](const RouteQuestion& question, Output& output) {
                             if (limit == 0) return;

                             std::int64_t listed = 0;
                             list_routes(question.puzzle, question.kind, [&](const Route& route) {
                               write_route(output, route);
                               output.write("\n");
                               // The next route may be long in coming, and the reader may want only
                               // this one.
                               if (++listed == 1) output.flush();
                               return listed < limit;
                             });
                           });
}

}  // namespace

Command routes_command() {
  return {"routes",
          "PROBLEM [FILE]",
          "List the routes, one a line, with a blank line between queries",
          "routes lattice data/lattice/sample.in --limit 3",
          with_route_options({{"limit", "K", "at most this many for each query"}}),
          run};
}

}  // namespace gridproof::cli
