#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/chosen_problem.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/solution_json.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/output/printer.hpp"

namespace gridproof::cli {
namespace {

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
  const Problem problem = chosen_problem(arguments);
  const bool json = arguments.has("json");
  const bool timed = arguments.has("stats");
  SearchStats stats;
  const SearchOptions options{
      .graph = arguments.choice<GraphKind>("graph", {{"auto", GraphKind::automatic},
                                                     {"explicit", GraphKind::explicit_graph},
                                                     {"lazy", GraphKind::lazy}}),
      .algorithm = chosen_algorithm(arguments),
      .want_routes = json,
      .stats = timed ? &stats : nullptr};
  Stopwatch stopwatch;
  const auto lap = [&] { return timed ? stopwatch.lap() : 0; };
  InputFile reader(arguments.file(1), chosen_memory(arguments));
  Output output(arguments.text("o"));
  Input input(problem, reader);
  require_output(input.description());

  Phases phases;
  input.for_each_case(options, [&](language::Solution& solution) {
    phases.read += lap();
    json ? write_json(output, solution) : output.write(print_case(solution));
    phases.write += lap();
  });
  output.commit();
  // The output asks for the searches, so their time has been counted with its own.
  phases.write += lap() - stats.build_seconds - stats.search_seconds - stats.measure_seconds;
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
