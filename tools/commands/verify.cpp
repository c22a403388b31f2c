#include <csignal>
#include <limits>
#include <random>

#include "cli/chosen_problem.hpp"
#include "cli/failure_pictures.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "cli/verify_report.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/output/facts.hpp"
#include "gridproof/run/interruption.hpp"
#include "gridproof/run/surroundings.hpp"
#include "gridproof/synthesis/time_promise.hpp"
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

BuildOptions build_options(const JudgeFacts& judge, const OwnLimits& limits) {
  return {limits.memory_bytes.value_or(judge.megabytes * megabyte),
          limits.memory_bytes.has_value()};
}

Solver chosen_solver(const Arguments& arguments, Workspace& workspace, BuildOptions options) {
  const std::vector<std::string>& words = arguments.operands();
  options.sanitize = arguments.has("sanitize");
  if (arguments.separator() == 1) return prepare_command({words.begin() + 1, words.end()}, options);
  if (words.size() > 2) {
    throw Refusal("expected one SOLVER; a command with arguments goes after --");
  }
  return prepare_solver(words[1], workspace, options);
}

/// The reference is never accused, so a fault of its own is a refusal.
Solver prepare_reference(const std::string& file, Workspace& workspace,
                         const BuildOptions& options) {
  try {
    return prepare_solver(file, workspace, options);
  } catch (const CompileError& error) {
    std::string_view message = error.what();
    throw Refusal(formatted("the reference does not compile: {}", printable(take_line(message))));
  }
}

/// A crash that the surroundings may have caused is no verdict.
void require_fair(const Attempt& failure, bool is_large, const Workspace& workspace) {
  const Exit& exit = failure.run;
  if (exit.succeeded() || (exit.ending != Ending::exited && exit.ending != Ending::signalled)) {
    return;
  }
  workspace.folder.require_room();
  if (const auto limit = limit_behind(exit, failure.limits, is_large)) {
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

Size size_of(const Instance& item) { return {item.rows * item.floors, item.cols}; }

/// Refuses one that the judge would not send.
std::vector<Instance> given_input(const language::Description& description,
                                  const std::optional<std::string>& path) {
  if (!path) return {};
  TextReader reader = open_written(*path, description);
  reader.on_note = tell;
  std::vector<Instance> input;
  try {
    language::for_each_instance(description, reader, [&](const Instance& instance) {
      language::Solution solution(description, instance, reader.memory);
      language::require_values(solution, reader);
      input.push_back(instance);
    });
  } catch (const language::DescriptionError&) {
    throw;
  } catch (const InputError& error) {
    throw InputError(formatted("{}; a solver need not handle that", error.what()));
  }
  return input;
}

std::optional<Trial> investigate(const Arguments& arguments, const Subject& target,
                                 VerifyReport& report) {
  const JudgeFacts& judge = target.description.judge;
  HuntOptions options = chosen_hunt(arguments);
  const OwnLimits limits = chosen_limits(arguments);
  const BuildOptions build = build_options(judge, limits);

  Workspace workspace(chosen_jobs(arguments));
  // The two builds must not overwrite each other.
  std::optional<Workspace> references_own;
  if (arguments.has("reference")) references_own.emplace(1);
  const auto first_input = given_input(target.description, arguments.text("input"));

  std::optional<Trial> failure;
  catch_interruptions();
  const Solver solver = chosen_solver(arguments, workspace, build);
  std::optional<Solver> reference;
  if (references_own && interruption() == 0) {
    reference = prepare_reference(*arguments.text("reference"), *references_own, build);
  }
  if (interruption() != 0) return failure;
  report.could_sanitize = solver.could_sanitize;
  report.dialect = solver.dialect;

  const Stopwatch stopwatch;
  Progress progress;
  options.on_progress = [&](std::uint64_t cases, double seconds) {
    progress.show(formatted("{} cases passed in {:.0f} s", cases, seconds));
  };
  Examiner examiner(judge, solver, limits, reference);
  HuntResult result = hunt(target, examiner, workspace, options, first_input);
  report.coverage = result.coverage;
  if (result.failure) {
    Runner& runner = workspace.runners.front();
    failure = shrink(target, examiner, runner, std::move(*result.failure),
                     [&](const std::vector<Instance>& input) {
                       const Size size = size_of(input.back());
                       progress.show(formatted("found a fault; shrinking it, now {} × {}",
                                               size.rows, size.cols));
                     });
    constexpr std::int64_t deep = 1000;
    require_fair(*failure, size_of(failure->input.back()).cells() > deep, workspace);
    if (interruption() == 0) report.causes = find_causes({target, examiner, runner}, *failure);
    if (!reference && failure->finding.verdict == Verdict::wrong_answer) {
      target.confirm(failure->input, failure->finding.case_index);
    }
    report.failure = *failure;
  } else if (report.coverage.cases == 0 && interruption() == 0) {
    throw Refusal(report.coverage.unchecked > 0
                      ? "nothing was checked: the right answer took too long to find on every input"
                      : "nothing was checked: no input was found that keeps all the facts");
  }
  report.runs = examiner.runs();
  report.seconds = stopwatch.seconds();
  return failure;
}

void verify(const Arguments& arguments, const language::Description& description,
            VerifyReport& report, bool color, ResultFolder* folder) {
  if (description.call || description.files) {
    throw Refusal(
        formatted("'verify' needs a solver that reads standard input, and this problem has '{}'",
                  description.call ? "call" : "files"));
  }
  if (const auto breach = language::broken_time_promise(description)) throw Refusal(*breach);
  // One input may take about a quarter of the hunt.
  constexpr double steps_per_second = 1e7;
  const double seconds =
      std::clamp(arguments.seconds("seconds").value_or(0), HuntOptions().seconds, 600.0);
  const auto failure = investigate(
      arguments,
      Subject(description, report.seed, static_cast<std::uint64_t>(seconds * steps_per_second)),
      report);
  // The pictures show what the rules say, and a reference may say otherwise.
  if (!failure || arguments.has("reference")) return;
  if (!arguments.has("json")) report.picture = picture_text(description, *failure, color);
  if (folder != nullptr) save_pictures(description, *failure, *folder);
}

ExitCode run(const Arguments& arguments) {
  const auto description = chosen_problem(arguments).describe();
  if (!arguments.has("reference")) require_output(*description);
  const auto seed = static_cast<std::uint64_t>(
      arguments.integer("seed", 0, largest).value_or(std::random_device()() % 1'000'000));
  if (const auto path = arguments.text("o")) {
    // The solver may include or import any source, and none is a fit place for a report.
    if (is_source_name(*path)) require_apart(*path, {&*path, 1});
    require_writable(*path);
  }
  std::optional<ResultFolder> folder;
  if (const auto path = arguments.text("save")) {
    folder.emplace(*path, "verify", is_saved_name, arguments.has("force"));
  }

  const bool color = !arguments.has("o") && stdout_has_color();
  VerifyReport report{seed, repeat_command(arguments, seed)};
  try {
    verify(arguments, *description, report, color, folder ? &*folder : nullptr);
  } catch (const CompileError& error) {
    if (interruption() == 0) {
      report.failure = Attempt{.finding = {Verdict::compile_error, error.what()}};
    }
    report.dialect = error.dialect;
  }
  if (!report.failure && interruption() != 0) {
    // A hunt that was cut short is no pass.
    tell(formatted("interrupted after {} cases, with no fault found", report.coverage.cases));
    std::signal(interruption(), SIG_DFL);
    std::raise(interruption());
  }
  write_file(arguments.text("o"),
             arguments.has("json") ? report_json(report) : report_text(report, color));
  if (folder && report.failure && report.failure->finding.verdict != Verdict::compile_error) {
    save_texts(*report.failure, *folder);
    folder->commit();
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
       {"reference", "SOLVER", "take the right output from this program, in place of the rules"},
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
