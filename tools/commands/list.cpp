#include <fmt/format.h>
#include <fmt/ranges.h>

#include "catalog.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/generate/case_source.hpp"
#include "gridproof/judge/answers.hpp"
#include "gridproof/judge/promises.hpp"

namespace gridproof::cli {
namespace {

std::string aliases_text(const Problem& problem) {
  std::vector<std::string_view> names;
  for (const Alias& alias : problem.aliases) names.push_back(alias.name);
  return names.empty() ? "" : formatted(" (also {})", fmt::join(names, ", "));
}

std::string overview() {
  std::string text;
  for (const Problem& problem : catalog()) {
    append(text, "{:<10}{}{}\n", problem.name, problem.statement.title, aliases_text(problem));
  }
  return text;
}

std::string details(const Problem& problem) {
  constexpr std::size_t indent = 10;
  const Statement& statement = problem.statement;
  std::string text =
      formatted("{}{}: {}\n\n", problem.name, aliases_text(problem), statement.title);
  text += hanging("Rules", indent, statement.rules) + hanging("Input", indent, statement.input) +
          hanging("Output", indent, statement.output);
  text += hanging("Limits", indent,
                  formatted("{}. 'solve' takes more.", fmt::join(describe_limits(problem), "; ")));
  const JudgeFacts& judge = problem.judge;
  text += hanging(
      "Verify", indent,
      formatted("{} s and {} MB for an input. {}", judge.seconds, judge.megabytes,
                judge.compare == Compare::tokens ? "White space in the output is free."
                                                 : "Another layout is a presentation error."));
  if (!problem.options.empty()) text += "\nOptions:\n" + options_help(problem.options);

  text += "\nFamilies for 'gen --family':\n";
  for (const Family* const family : families_for(problem)) {
    text += hanging("  " + std::string(family->name), 20, family->description);
  }
  for (const SeriesName& series : all_series) {
    text += hanging("  " + std::string(series.name), 20, series.description);
  }

  // The sample is one for the problem's own rules, whatever options were given.
  const Problem& plain = *find_problem(problem.name);
  TextReader sample("sample", std::string(sample_input(plain)));
  return text + formatted("\nSample input:\n{}\nSample output:\n{}", sample_input(plain),
                          expected_output(plain, read_input(plain, sample)));
}

ExitCode run(const Arguments& arguments) {
  write_file(arguments.text("o"),
             arguments.operands().empty() ? overview() : details(chosen_problem(arguments)));
  return ExitCode::done;
}

}  // namespace

Command list_command() {
  return {"list",
          "[PROBLEM]",
          "Name the problems, or show the rules, format, limits and sample of one",
          "list segments",
          {output_option},
          run};
}

}  // namespace gridproof::cli
