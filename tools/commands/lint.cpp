#include <algorithm>

#include "catalog.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/output/facts.hpp"
#include "gridproof/output/output_checker.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/synthesis/instance_source.hpp"
#include "gridproof/synthesis/time_promise.hpp"

namespace gridproof::cli {
namespace {

/// Empty if the sample keeps the facts, and its output is right.
std::string fault_of(const language::Description& description, const language::Sample& sample) {
  try {
    TextReader facts("sample", sample.input);
    language::count_valid_cases(description, facts);
    if (description.output.empty()) return "";
    TextReader input("sample", sample.input);
    const Finding finding = language::OutputChecker(description, input)
                                .check(sample.output, {description.judge.compare});
    return finding.passed() ? "" : finding.message + " ('expected' is what the rules give)";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string unmet_fact_text(const language::Traits& traits, const language::Breach& breach) {
  const language::Source& source = *traits.description.source;
  if (!breach.condition) {
    return source.name() + ": found no input that keeps the limits and the promises about sizes";
  }
  return source.where(traits.conditions[*breach.condition].expression->at) +
         ": found no input that keeps this promise";
}

/// Empty if small inputs can be made, and the output runs on them.
std::string fault_on_small_inputs(const language::Description& description) {
  constexpr std::uint64_t most_steps = 1'000'000;
  constexpr std::uint64_t fewest_inputs = 8;
  constexpr std::uint64_t most_inputs = 64;
  const language::InstanceSource source(description, 1, {}, most_steps);
  bool has_input = false;
  std::uint64_t steps = 0;
  for (std::uint64_t index = 0; index < most_inputs; ++index) {
    if (index >= fewest_inputs && (!has_input || steps > most_steps / 10)) break;
    const auto instance = source.make(index % 2 == 0 ? Series::tiny : Series::small, index);
    if (!instance) continue;
    has_input = true;
    try {
      const language::OutputChecker checker(description, {*instance}, {.most_steps = most_steps});
      // More inputs would only be as slow.
      if (!checker.knows_answer()) break;
      steps += checker.steps();
    } catch (const language::DescriptionError& error) {
      return language::failure_on_valid_input(error,
                                              language::write_input(description, {&*instance, 1}));
    }
  }
  const auto breach = has_input ? std::nullopt : source.unmet_fact();
  return breach ? unmet_fact_text(source.traits(), *breach) : "";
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
  std::string fault = fault_on_small_inputs(description);
  if (fault.empty()) fault = language::broken_time_promise(description).value_or("");
  if (!fault.empty()) {
    write_file(std::nullopt, fault + '\n');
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
          "Read problem descriptions, run their samples, and generate inputs",
          "lint adapters/catalog/classic/maze.problem",
          {},
          run};
}

}  // namespace gridproof::cli
