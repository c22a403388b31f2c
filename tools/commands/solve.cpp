#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/described.hpp"
#include "cli/output.hpp"
#include "cli/route_text.hpp"
#include "cli/shared_options.hpp"
#include "cli/solve_described.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/answers.hpp"

namespace gridproof::cli {
namespace {

/// Only numbers are written, so nothing needs escaping, and a long route needs no tree in memory.
void write_json(Output& output, const Problem& problem, const SolvedCase& solved) {
  for (std::size_t index = 0; index < solved.answers.size(); ++index) {
    const Answer& answer = solved.answers[index];
    const Query& query = solved.item.queries[index];
    append(output.text(), R"({{"case":{},"query":{},)", solved.number, index + 1);
    if (problem.counts()) {
      append(output.text(), R"("count":"{}")", answer.count);
    } else if (answer.cost) {
      append(output.text(), R"("cost":{},"route":)",
             cost_text(problem.rules_of(solved.item), *answer.cost));
      write_json_route(output, answer.route);
    } else {
      output.text() += R"("cost":null,"route":null)";
    }
    if (query.budget) {
      append(output.text(), R"(,"within_limit":{})", answer.is_within_budget(query));
    }
    output.text() += "}\n";
  }
}

struct Phases {
  double read = 0;
  double write = 0;
};

void tell_stats(const SearchStats& stats, Phases phases) {
  tell(
      formatted("graph: {}\nalgorithm: {}\nvertices: {}\nedges: {}\nstates explored: {}\n"
                "time: read {:.3f} ms, build {:.3f} ms, search {:.3f} ms, write {:.3f} ms",
                fmt::join(stats.graphs, ", "), fmt::join(stats.algorithms, ", "), stats.vertices,
                stats.edges, stats.explored, 1000 * phases.read, 1000 * stats.build_seconds,
                1000 * stats.search_seconds, 1000 * phases.write));
}

ExitCode run(const Arguments& arguments) {
  if (const auto description = chosen_description(arguments, true)) {
    return solve_described(arguments, *description);
  }
  const Problem problem = chosen_problem(arguments);
  const bool json = arguments.has("json");
  const SearchOptions options{
      .graph = arguments.choice<GraphKind>("graph", {{"auto", GraphKind::automatic},
                                                     {"explicit", GraphKind::explicit_graph},
                                                     {"lazy", GraphKind::lazy}}),
      .algorithm = chosen_algorithm(arguments),
      .memory = chosen_memory(arguments),
      .want_routes = json};
  InputFile input(arguments.file(1), options.memory);
  Output output(arguments.text("o"));

  SearchStats stats;
  const bool timed = arguments.has("stats");
  Phases phases;
  Stopwatch stopwatch;
  const auto lap = [&] { return timed ? stopwatch.lap() : 0; };
  for_each_case(problem, input, [&](std::int64_t number, const Case& item, Position) {
    phases.read += lap();
    const std::vector<Answer> answers =
        solve_case(problem, item, options, timed ? &stats : nullptr);
    lap();
    json ? write_json(output, problem, {number, item, answers})
         : problem.write_answers(output.text(), {number, item, answers});
    output.written();
    phases.write += lap();
  });
  output.commit();
  phases.write += lap();
  if (timed) tell_stats(stats, phases);
  return ExitCode::done;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "PROBLEM [FILE]",
          "Print exactly what the judge expects",
          "solve maze data/maze/sample.in --json",
          {{"json", "", "a line for each query, with the cost and the route"},
           {"stats", "", "the graph, the algorithm and the times, on standard error"},
           {"graph", "KIND", "auto, explicit or lazy (auto)"},
           algorithm_option,
           memory_option,
           output_option},
          run};
}

}  // namespace gridproof::cli
