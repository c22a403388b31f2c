#include "cli/chosen_problem.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/output/facts.hpp"

namespace gridproof::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const auto description = chosen_problem(arguments).describe();
  TextReader input = open_written(arguments.file(1), *description);
  input.on_note = tell;
  try {
    const std::int64_t cases = language::count_valid_cases(*description, input);
    write_file(std::nullopt, formatted("valid: {}\n", counted(cases, "case")));
    return ExitCode::done;
  } catch (const language::DescriptionError&) {
    throw;
  } catch (const InputError& error) {
    write_file(std::nullopt, formatted("invalid: {}\n", error.what()));
    return ExitCode::fault_found;
  }
}

}  // namespace

Command validate_command() {
  return {"validate",
          "PROBLEM [FILE]",
          "Say whether an input keeps the judge's format and limits",
          "validate segments data/segments/sample.in",
          {},
          run};
}

}  // namespace gridproof::cli
