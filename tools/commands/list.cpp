#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "catalog.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "commands/commands.hpp"
#include "grid/grid.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/synthesis/instance_source.hpp"

namespace gridproof::cli {
namespace {

using language::Description;

constexpr std::size_t label_width = 10;

std::string aliases_text(const Description& description) {
  std::vector<std::string_view> names;
  for (const language::OtherName& alias : description.aliases) names.push_back(alias.name);
  return names.empty() ? "" : formatted(" (also {})", fmt::join(names, ", "));
}

std::string overview() {
  std::string text;
  const auto add = [&](const Problem& problem) {
    const auto description = problem.describe();
    append(text, "{:<10}{}{}\n", problem.name, description->title, aliases_text(*description));
  };
  for (const std::string_view name : catalog_names()) add(find_problem(name).value());
  add(grid::problem());
  return text;
}

std::string on_one_line(std::string_view lines) {
  std::string line(lines);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

/// A paragraph that starts with "Input: " or "Output: " has that as its label.
std::string about_text(std::string_view about) {
  std::string text;
  for (std::string_view label = "Rules"; !trim(about).empty(); label = "") {
    const std::size_t length = std::min(about.find("\n\n"), about.size());
    std::string paragraph = on_one_line(about.substr(0, length));
    about.remove_prefix(std::min(length + 2, about.size()));
    for (const std::string_view own : {"Input", "Output"}) {
      if (!paragraph.starts_with(std::string(own) + ": ")) continue;
      label = own;
      paragraph.erase(0, own.size() + 2);
    }
    text += hanging(label, label_width, printable(trim(paragraph)));
  }
  return text;
}

/// The facts, in the description's own words.
std::string limits_text(const Description& description) {
  std::string text;
  for (const std::string_view fact : description.fact_statements) {
    text += hanging(text.empty() ? "Limits" : "", label_width, printable(on_one_line(fact)));
  }
  return text + hanging("", label_width, "'solve' takes larger sizes and numbers.");
}

std::string details(const Problem& problem) {
  const auto description = problem.describe();
  std::string text = printable(
      formatted("{}{}: {}", problem.name, aliases_text(*description), description->title));
  text += "\n\n" + about_text(description->about) + limits_text(*description);
  const JudgeFacts& judge = description->judge;
  text += hanging(
      "Verify", label_width,
      formatted("{} s and {} MB for an input. {}", judge.seconds, judge.megabytes,
                judge.compare == Compare::tokens ? "White space in the output is free."
                                                 : "Another layout is a presentation error."));
  if (problem.name == grid::name) text += "\nOptions:\n" + options_help(grid::grid_options());

  text += "\nFamilies for 'gen --family':\n";
  const language::InstanceSource source(*description, 1);
  for (const language::Family& family : source.families()) {
    text += hanging("  " + std::string(family.name), 20, family.description);
  }
  for (const SeriesName& series : all_series) {
    text += hanging("  " + std::string(series.name), 20, series.description);
  }
  if (description->samples.empty()) return text;
  const language::Sample& sample = description->samples.front();
  return text + formatted("\nSample input:\n{}\nSample output:\n{}", printable(sample.input),
                          printable(sample.output));
}

std::string source_of(const Problem& problem) {
  if (problem.name == grid::name) {
    throw Refusal("grid makes its rules from options, so it has no --source");
  }
  return std::string(problem.describe()->source->text());
}

ExitCode run(const Arguments& arguments) {
  if (arguments.operands().empty() && arguments.has("source")) {
    throw Refusal("--source needs a PROBLEM");
  }
  write_file(arguments.text("o"), arguments.operands().empty() ? overview()
                                  : arguments.has("source") ? source_of(chosen_problem(arguments))
                                                            : details(chosen_problem(arguments)));
  return ExitCode::done;
}

}  // namespace

Command list_command() {
  return {"list",
          "[PROBLEM]",
          "Name the problems, or show the rules, format, limits and sample of one",
          "list segments",
          {{"source", "", "print the problem's description, to copy and change"}, output_option},
          run};
}

}  // namespace gridproof::cli
