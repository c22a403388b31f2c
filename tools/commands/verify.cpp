#include <csignal>
#include <limits>
#include <random>

#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "cli/verify_report.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/promises.hpp"
#include "gridproof/run/interruption.hpp"
#include "gridproof/run/surroundings.hpp"
#include "gridproof/verify/causes.hpp"
#include "gridproof/verify/shrinker.hpp"

namespace gridproof::cli {
namespace {

constexpr auto largest = std::numeric_limits<std::int64_t>::max();

HuntOptions chosen_hunt(const Arguments& arguments) {
  HuntOptions options{.cases = arguments.integer("cases", 1, std::int64_t{1} << 50),
                      .shard = chosen_shard(arguments)};
  options.seconds = arguments.seconds("seconds").value_or(
      options.cases ? std::numeric_limits<double>::infinity() : options.seconds);
  if (options.cases && *options.cases < options.shard.count) {
    arguments.refuse("cases", "at least one for each shard");
  }
  return options;
}

OwnLimits chosen_limits(const Arguments& arguments) {
  OwnLimits limits{.seconds = arguments.seconds("time-limit")};
  if (const auto megabytes = arguments.integer("memory-limit", 1, 1 << 20)) {
    limits.memory_bytes = static_cast<std::uint64_t>(*megabytes) * megabyte;
  }
  return limits;
}

/// Whether `gen` could have written the board. `grid` reads many more.
bool is_as_written(const Problem& problem, const Case& item) {
  const Board& board = item.board;
  for (int row = 0; row < board.rows() && !board.is_uniform(); ++row) {
    if (!problem.alphabet.spells(board.row(row))) return false;
  }
  return !item.own_rules;
}

/// A right solver may fail on anything that its judge would never send, so that is refused.
Input chosen_input(const Arguments& arguments, const Problem& problem) {
  const auto path = arguments.text("input");
  if (!path) return {};
  InputFile reader(*path, {});
  Input input;
  for_each_case(problem, reader, [&](std::int64_t number, Case& item, Position start) {
    auto breach = broken_promise(problem, item);
    if (number > problem.limits.cases.most) breach = "expected no more cases, found another";
    if (!is_as_written(problem, item))
      breach = "expected a board of the symbols that 'gen' writes, found others";
    if (breach) {
      throw InputError(
          formatted("{}: {}; a solver need not handle that", reader.where(start), *breach));
    }
    if (!item.queries.empty()) input.push_back(std::move(item));
  });
  return input;
}

Solver chosen_solver(const Arguments& arguments, const Problem& problem, Workspace& workspace,
                     const OwnLimits& limits) {
  const std::vector<std::string>& words = arguments.operands();
  const BuildOptions options{limits.memory_bytes.value_or(problem.judge.megabytes * megabyte),
                             limits.memory_bytes.has_value(), arguments.has("sanitize")};
  if (arguments.separator() == 1) return prepare_command({words.begin() + 1, words.end()}, options);
  if (words.size() > 2) {
    throw Refusal("expected one SOLVER; a command with arguments goes after --");
  }
  return prepare_solver(words[1], workspace, options);
}

/// A crash that the surroundings may have caused is no verdict.
void require_fair(const Trial& failure, const Examiner& examiner, const Workspace& workspace) {
  const Exit& exit = failure.run;
  if (exit.succeeded() || (exit.ending != Ending::exited && exit.ending != Ending::signalled))
    return;
  workspace.folder.require_room();
  constexpr std::int64_t deep = 1000;
  if (const auto limit = limit_behind(exit, examiner.limits_for(failure.input),
                                      work_of(failure.input.back()) > deep)) {
    throw Refusal(formatted("the solver failed ({}), but that may not be its fault: {}",
                            failure.finding.message, *limit));
  }
}

std::vector<std::string> repeat_command(const Arguments& arguments, std::uint64_t seed) {
  const std::vector<std::string>& words = arguments.operands();
  const auto own = words.begin() + (arguments.separator() == 1 ? 1 : 2);
  std::vector<std::string> command{"gridproof", "verify"};
  command.insert(command.end(), words.begin(), own);
  command.insert(command.end(), {"--seed", std::to_string(seed)});
  for (const auto& [option, values] : arguments.values()) {
    for (const std::string& value : values) {
      if (option == "seed" || option == "json" || option == "o") continue;
      command.push_back("--" + option);
      if (!arguments.is_switch(option)) command.push_back(value);
    }
  }
  if (own != words.end()) command.emplace_back("--");
  command.insert(command.end(), own, words.end());
  return command;
}

void investigate(const Arguments& arguments, VerifyReport& report) {
  HuntOptions options = chosen_hunt(arguments);
  const OwnLimits limits = chosen_limits(arguments);
  const CaseSource source(report.problem, report.seed);

  Workspace workspace(chosen_jobs(arguments));
  options.first_input = chosen_input(arguments, report.problem);
  catch_interruptions();
  const Solver solver = chosen_solver(arguments, report.problem, workspace, limits);
  if (interruption() != 0) return;
  report.could_sanitize = solver.could_sanitize;
  report.dialect = solver.dialect;

  const Stopwatch stopwatch;
  Progress progress;
  options.on_progress = [&](std::uint64_t cases, double seconds) {
    progress.show(formatted("{} cases passed in {:.0f} s", cases, seconds));
  };
  Examiner examiner(report.problem, solver, limits);
  HuntResult result = hunt(examiner, source, workspace, options);
  report.coverage = result.coverage;
  if (result.failure) {
    Runner& runner = workspace.runners.front();
    report.failure =
        shrink(examiner, source, runner, std::move(*result.failure), [&](const Input& input) {
          progress.show(formatted("found a fault; shrinking it, now {} × {}",
                                  input.back().board.rows(), input.back().board.cols()));
        });
    require_fair(*report.failure, examiner, workspace);
    if (interruption() == 0) report.causes = find_causes(examiner, source, runner, *report.failure);
  }
  report.runs = examiner.runs();
  report.seconds = stopwatch.seconds();
}

ExitCode run(const Arguments& arguments) {
  const Problem problem = chosen_problem(arguments);
  const auto seed = static_cast<std::uint64_t>(
      arguments.integer("seed", 0, largest).value_or(std::random_device()() % 1'000'000));
  if (const auto path = arguments.text("o")) {
    // The solver may include or import any source, and none is a fit place for a report.
    if (is_source_name(*path)) require_apart(*path, {&*path, 1});
    require_writable(*path);
  }
  std::optional<ResultFolder> folder;
  if (const auto path = arguments.text("save"))
    folder.emplace(*path, "verify", is_saved_name, arguments.has("force"));

  VerifyReport report{problem, seed, repeat_command(arguments, seed)};
  try {
    investigate(arguments, report);
  } catch (const CompileError& error) {
    if (interruption() == 0)
      report.failure = Trial{.input = {}, .finding = {Verdict::compile_error, error.what()}};
    report.dialect = error.dialect;
  }
  if (!report.failure && interruption() != 0) {
    // A hunt that was cut short is no pass.
    tell(formatted("interrupted after {} cases, with no fault found", report.coverage.cases));
    std::signal(interruption(), SIG_DFL);
    std::raise(interruption());
  }
  write_file(arguments.text("o"),
             arguments.has("json")
                 ? report_json(report)
                 : report_text(report, !arguments.has("o") && stdout_has_color()));
  if (folder && report.failure && !report.failure->input.empty()) {
    save_failure(problem, *report.failure, *folder);
  }
  return report.failure ? ExitCode::fault_found : ExitCode::done;
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "PROBLEM SOLVER...",
      "Find the smallest input on which a solver fails. SOLVER is a source file (.cpp .cc .c "
      ".py .java .rs .go), an executable, or -- and a command",
      "verify segments mine.cpp",
      {{"seconds", "S", "how long to hunt (5)"},
       {"cases", "N", "try this many cases, with no bound on the time unless --seconds is given"},
       {"seed", "N", "repeat the cases of an earlier run (random)"},
       {"time-limit", "S",
        "CPU time for one input (the judge's, and more for Python, Java and commands)"},
       {"memory-limit", "MB", "memory for one input, beyond an empty program's (the judge's)"},
       {"input", "FILE", "try this input first, and shrink it if it fails"},
       {"sanitize", "", "build C or C++ with checks for bad reads and undefined behaviour"},
       {"save", "DIR", "write the failing input, both outputs and pictures"},
       force_option,
       {"json", "", "report as one JSON object"},
       jobs_option,
       shard_option,
       output_option},
      run};
}

}  // namespace gridproof::cli
