#include "cli/picture_request.hpp"

#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/checker.hpp"

namespace gridproof::cli {
namespace {

SceneOptions chosen_scene(const Arguments& arguments) {
  SceneOptions options{.show = arguments.choice<Show>("show", {{"reachable", Show::reachable},
                                                               {"all", Show::all},
                                                               {"explored", Show::explored},
                                                               {"tree", Show::tree},
                                                               {"route", Show::route}}),
                       .algorithm = chosen_algorithm(arguments),
                       .memory = chosen_memory(arguments)};
  options.radius =
      static_cast<int>(arguments.integer("radius", 0, max_cells - 2).value_or(options.radius));
  if (const auto middle = arguments.text("around")) {
    options.around = parse_cell(*middle);
    if (!options.around) arguments.refuse("around", "ROW,COL");
  }
  return options;
}

std::size_t chosen_index(const Arguments& arguments, std::string_view option, std::size_t count) {
  if (count == 0) throw Refusal(formatted("there is no {} to show", option));
  return static_cast<std::size_t>(
             arguments.integer(option, 1, static_cast<std::int64_t>(count)).value_or(1)) -
         1;
}

Route claimed_route(const Problem& problem, const Input& input, std::size_t case_index,
                    const std::string& path) {
  if (!problem.read_route) {
    throw Refusal(formatted("--output: the output of {} holds no route to draw", problem.name));
  }
  const Checker checker(problem, std::span(input).first(case_index + 1));
  Route route =
      checker.claimed_route(File::open(path).read_all(checker.output_limit()), case_index);
  if (route.empty()) tell(formatted("note: {} gives no route for this case", printable(path)));
  return route;
}

}  // namespace

std::vector<Option> with_picture_options(std::vector<Option> own) {
  own.insert(own.end(), {{"case", "N", "which case of the file (1)"},
                         {"query", "N", "which query of that case (1)"},
                         {"show", "STATES", "reachable, all, explored, tree or route (reachable)"},
                         {"around", "ROW,COL",
                          "show only a window around this cell, counted from 0 (the start)"},
                         {"radius", "K", "how many cells the window reaches each way (5)"},
                         algorithm_option,
                         memory_option,
                         output_option});
  return own;
}

ExitCode write_picture(
    const Arguments& arguments,
    const std::function<void(const Puzzle&, const SceneOptions&, const Sink&)>& write) {
  const Problem problem = chosen_problem(arguments);
  SceneOptions options = chosen_scene(arguments);
  const std::string path = arguments.file(1);
  InputFile reader(path, options.memory);
  const Input input = read_input(problem, reader);
  const std::size_t case_index = chosen_index(arguments, "case", input.size());
  const Case& item = input[case_index];
  const std::size_t query_index = chosen_index(arguments, "query", item.queries.size());
  const Puzzle puzzle = problem.puzzle(item, query_index);

  options.title = problem.name;
  if (path != "-") append(options.title, ", {}", path);
  if (input.size() > 1) append(options.title, ", case {}", case_index + 1);
  if (item.queries.size() > 1) append(options.title, ", query {}", query_index + 1);
  if (arguments.has("radius") && !options.around) options.around = puzzle.query.starts.front();
  if (const auto claim = arguments.text(claim_option.name)) {
    options.claimed = claimed_route(problem, input, case_index, *claim);
  }

  Output output(arguments.text("o"));
  write(puzzle, options, [&](std::string_view text) { output.write(text); });
  output.commit();
  return ExitCode::done;
}

}  // namespace gridproof::cli
