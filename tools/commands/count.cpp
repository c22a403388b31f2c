#include <limits>

#include "cli/each_query.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/count/count_routes.hpp"

namespace gridproof::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const auto modulus = static_cast<std::uint64_t>(
      arguments.integer("mod", 1, std::numeric_limits<std::int64_t>::max()).value_or(0));
  Progress progress;
  return answer_each_query(arguments, "", [&](const RouteQuestion& question, Output& output) {
    const CountOptions options{
        .modulus = modulus, .on_progress = [&](const std::string& text) { progress.show(text); }};
    output.text() += count_routes(question.puzzle, question.kind, options) + '\n';
    progress.wipe();
  });
}

}  // namespace

Command count_command() {
  return {"count",
          "PROBLEM [FILE]",
          "Count the routes of each query, exactly",
          "count maze data/maze/sample.in --of simple",
          with_route_options({{"mod", "M", "print the remainder modulo M, which is below 2^63"}}),
          run};
}

}  // namespace gridproof::cli
