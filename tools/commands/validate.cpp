#include "cli/described.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/promises.hpp"
#include "gridproof/output/facts.hpp"

namespace gridproof::cli {
namespace {

/// Throws an InputError at the first thing that a judge would not write.
std::int64_t count_valid_cases(const Problem& problem, TextReader& reader) {
  std::int64_t cases = 0;
  for_each_case(problem, reader, [&](std::int64_t number, const Case& item, Position start) {
    cases = number;
    if (reader.nonstandard()) throw InputError(*reader.nonstandard());
    if (number > problem.limits.cases.most) {
      reader.fail(start, "at most " + counted(problem.limits.cases.most, "case"), "more");
    }
    if (const auto breach = broken_promise(problem, item)) {
      throw InputError(formatted("{}: {}", reader.where(start), *breach));
    }
  });
  if (cases < problem.limits.cases.least) reader.fail({}, "at least one case", "none");
  return cases;
}

ExitCode run(const Arguments& arguments) {
  const auto description = chosen_description(arguments, false);
  const auto problem = description ? std::nullopt : std::optional(chosen_problem(arguments));
  InputFile input(arguments.file(1), {});
  try {
    const std::int64_t cases = description ? language::count_valid_cases(*description, input)
                                           : count_valid_cases(*problem, input);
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
