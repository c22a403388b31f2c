#include "cli/picture_request.hpp"

#include "cli/chosen_problem.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof::cli {
namespace {

SceneOptions chosen_scene(const Arguments& arguments) {
  SceneOptions options{.show = arguments.choice<Show>("show", {{"reachable", Show::reachable},
                                                               {"all", Show::all},
                                                               {"explored", Show::explored},
                                                               {"tree", Show::tree},
                                                               {"route", Show::route}}),
                       .algorithm = chosen_algorithm(arguments)};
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

}  // namespace

Claim claim_of(const language::ClaimedRoute& claimed, const language::Instance& instance) {
  if (!claimed.route) return {};
  return {cells_of(*claimed.route, instance), claimed.is_complete ? "" : claimed.fault,
          claimed.route->cost};
}

std::vector<Option> with_picture_options(std::vector<Option> own) {
  own.insert(own.end(), {{"case", "N", "which case of the file (1)"},
                         {"query", "N", "which query of that case (1)"},
                         search_option,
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
    const std::function<void(Puzzle&, const SceneOptions&, const Sink&)>& write) {
  const Problem problem = chosen_problem(arguments);
  SceneOptions options = chosen_scene(arguments);
  const std::string path = arguments.file(1);
  InputFile reader(path, chosen_memory(arguments));
  Input input(problem, reader);
  const language::Description& description = input.description();
  const std::size_t search = chosen_search(arguments, description);
  const std::vector<language::Instance> cases = input.cases();
  const std::size_t case_index = chosen_index(arguments, "case", cases.size());
  const language::Instance& instance = cases[case_index];
  const bool has_queries = description.searches[search].span == language::Span::one_query;
  const std::size_t queries = has_queries ? instance.queries.size() : 1;
  const std::size_t query = chosen_index(arguments, "query", queries);

  options.title = problem.name;
  if (search != 0) append(options.title, ", search {}", description.searches[search].name);
  if (path != "-") append(options.title, ", {}", path);
  if (cases.size() > 1) append(options.title, ", case {}", case_index + 1);
  if (queries > 1) append(options.title, ", query {}", query + 1);
  if (const auto claim = arguments.text(claim_option.name)) {
    if (!description.searches[search].is_route_printed) {
      throw Refusal(
          formatted("--output: the output of {} holds no route to draw", printable(problem.name)));
    }
    const language::OutputChecker checker(
        description, {cases.begin(), cases.begin() + static_cast<std::ptrdiff_t>(case_index) + 1});
    const std::string text = File::open(*claim).read_all(checker.output_limit());
    options.claim = claim_of(checker.claimed_route(text, case_index, query), instance);
    if (options.claim.route.empty()) {
      tell(formatted("note: {} gives no route for this case", printable(*claim)));
    }
  }

  Output output(arguments.text("o"));
  language::Solution solution(description, instance, reader.memory);
  if (has_queries) solution.enter_query(query);
  solution.search(search)->on_puzzle([&](Puzzle& puzzle) {
    if (arguments.has("radius") && !options.around) {
      options.around =
          puzzle.starts().empty() ? Cell{} : puzzle.place(puzzle.starts().front().state).cell;
    }
    write(puzzle, options, [&](std::string_view text) { output.write(text); });
  });
  output.commit();
  return ExitCode::done;
}

}  // namespace gridproof::cli
