#include <algorithm>

#include "cli/described.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/output/facts.hpp"
#include "gridproof/output/output_checker.hpp"

namespace gridproof::cli {
namespace {

/// Empty if the sample keeps the facts, and its output is right.
std::string fault_of(const language::Description& description, const language::Sample& sample) {
  try {
    TextReader facts("its input", sample.input);
    language::count_valid_cases(description, facts);
    if (description.output.empty()) return "";
    TextReader input("its input", sample.input);
    return language::OutputChecker(description, input)
        .check(sample.output, {description.judge.compare})
        .message;
  } catch (const InputError& error) {
    return error.what();
  }
}

ExitCode lint(const std::string& path) {
  const language::Description description = read_description_file(path);
  ExitCode code = ExitCode::done;
  for (const language::Sample& sample : description.samples) {
    const std::string fault = fault_of(description, sample);
    if (fault.empty()) continue;
    write_file(std::nullopt, formatted("{}: this sample fails: {}\n",
                                       description.source->where(sample.at), fault));
    code = ExitCode::fault_found;
  }
  if (code == ExitCode::done) {
    write_file(std::nullopt, formatted("{}: read, and {} passed\n", description.source->name(),
                                       counted(std::ssize(description.samples), "sample")));
  }
  return code;
}

ExitCode run(const Arguments& arguments) {
  ExitCode worst = ExitCode::done;
  for (const std::string& path : arguments.operands()) {
    try {
      worst = std::max(worst, lint(path));
    } catch (const Refusal& error) {
      tell(error.what());
      worst = ExitCode::refused;
    }
  }
  return worst;
}

}  // namespace

Command lint_command() {
  return {"lint",
          "FILE...",
          "Read problem descriptions, and run their samples",
          "lint data/maze/maze.problem",
          {},
          run};
}

}  // namespace gridproof::cli
