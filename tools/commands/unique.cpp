#include "gridproof/count/unique.hpp"

#include <array>

#include "cli/each_query.hpp"
#include "cli/output.hpp"
#include "cli/route_text.hpp"
#include "commands/commands.hpp"

namespace gridproof::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  return answer_each_query(arguments, "", [](const RouteQuestion& question, Output& output) {
    const std::vector<Route> routes = witness_routes(question.puzzle, question.kind);
    output.write(std::array{"none\n", "unique\n", "multiple\n"}.at(routes.size()));
    for (const Route& route : routes) {
      write_route(output, route);
      output.write("\n");
    }
  });
}

}  // namespace

Command unique_command() {
  return {"unique",
          "PROBLEM [FILE]",
          "Say whether there is no route, exactly one, or more, and show them",
          "unique maze data/maze/sample.in --of simple",
          with_route_options({}),
          run};
}

}  // namespace gridproof::cli
