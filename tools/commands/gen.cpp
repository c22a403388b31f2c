#include <algorithm>
#include <filesystem>
#include <limits>

#include "cli/chosen_problem.hpp"
#include "cli/output.hpp"
#include "cli/result_folder.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/range.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/output/output_checker.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/synthesis/suite.hpp"

namespace gridproof::cli {
namespace {

constexpr std::int64_t most_cases = 1'000'000;

Series any_series(std::uint64_t seed, std::uint64_t index) {
  return Random({seed, index})
      .pick(std::array{Series::small, Series::small, Series::medium, Series::large});
}

/// Seed by seed, `tiny` and `limit` go through their boards in order.
std::uint64_t first_index(Series series, std::uint64_t seed, std::uint64_t count) {
  return series == Series::tiny || series == Series::limit
             ? (std::max<std::uint64_t>(seed, 1) - 1) * count
             : 0;
}

/// Any such file in the folder would be taken for a test of the suite.
bool is_test_name(const std::filesystem::path& name) {
  return name.extension() == ".in" || name.extension() == ".ans" ||
         (name.extension() == ".out" && name != "a.out");
}

using InstanceMaker = std::function<std::optional<language::Instance>(std::uint64_t index)>;

InstanceMaker chosen_maker(const Arguments& arguments, const language::InstanceSource& source,
                           std::uint64_t seed, std::uint64_t count) {
  const auto name = arguments.text("family");
  if (!name) {
    return [&source, seed](std::uint64_t index) {
      return source.make(any_series(seed, index), index);
    };
  }
  std::vector<std::string_view> names;
  for (const SeriesName& each : all_series) {
    names.push_back(each.name);
    if (each.name != *name) continue;
    return [&source, series = each.series, first = first_index(each.series, seed, count)](
               std::uint64_t index) { return source.make(series, first + index); };
  }
  for (const language::Family& family : source.families()) {
    names.push_back(family.name);
    if (family.name == *name) {
      return [&source, &family](std::uint64_t index) { return source.make(family, index); };
    }
  }
  throw Refusal(formatted("unknown family {}.{} See 'gridproof list {}'.", excerpt(*name),
                          suggestion(*name, names), arguments.operands().front()));
}

void write_suite(const language::InstanceSource& source, const std::filesystem::path& path,
                 bool force) {
  const language::Description& description = source.traits().description;
  ResultFolder folder(path, "gen", is_test_name, force);
  int written = 0;
  int unsolved = 0;
  language::make_suite(source, [&](std::vector<language::Instance> input) {
    const std::string text = language::write_input(description, input);
    const language::OutputChecker checker(description, std::move(input),
                                          {.most_steps = Budget::unbounded});
    if (!checker.knows_answer()) {
      ++unsolved;
      return;
    }
    const std::string stem = formatted("{:02}", ++written);
    folder.write(stem + ".in", text);
    if (!description.output.empty()) folder.write(stem + ".ans", checker.expected());
  });
  if (written == 0) throw Refusal("found no input that can be shown to keep all the facts");
  folder.commit();
  tell(formatted("wrote {} to {}", counted(written, "test"), printable(path.string())));
  if (unsolved > 0) {
    tell(formatted("left out {} on which the rules take too long", counted(unsolved, "test")));
  }
}

std::int64_t chosen_count(const Arguments& arguments, const language::Allowed& counts) {
  const std::int64_t count =
      arguments.integer("cases", counts.least, std::max(counts.least, most_cases))
          .value_or(counts.least);
  if (count > counts.most) {
    throw Refusal(formatted("--cases: an input of {} holds at most {}; --suite writes many inputs",
                            printable(arguments.operands().front()), counted(counts.most, "case")));
  }
  return count;
}

void write_cases(const Arguments& arguments, const language::InstanceSource& source,
                 std::uint64_t seed) {
  const std::int64_t count = chosen_count(arguments, source.case_counts());
  const InstanceMaker make =
      chosen_maker(arguments, source, seed, static_cast<std::uint64_t>(count));
  Output output(arguments.text("o"));
  std::optional<language::Instance> instance;
  std::uint64_t index = 0;
  const auto next_case = [&](std::size_t nth) -> const language::Instance& {
    output.written();
    constexpr int most_misses = 30;
    constexpr double patience_seconds = 5;
    const Stopwatch stopwatch;
    for (int misses = 0; misses <= most_misses && stopwatch.seconds() < patience_seconds;
         ++misses) {
      instance = make(index++);
      if (instance && source.enter(*instance, static_cast<std::int64_t>(nth) + 1, count)) {
        return *instance;
      }
    }
    const bool is_sized = arguments.has("family") || arguments.has("rows") || arguments.has("cols");
    throw Refusal(formatted("found no input {}that can be shown to keep all the facts",
                            is_sized ? "of this size " : ""));
  };
  language::append_input(output.text(), source.traits().description,
                         static_cast<std::size_t>(count), next_case);
  output.commit();
}

ExitCode run(const Arguments& arguments) {
  const auto seed = static_cast<std::uint64_t>(
      arguments.integer("seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1));
  const auto side = [&](std::string_view option) -> std::optional<int> {
    const auto value = arguments.integer(option, 1, unlimited);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
  };
  const FixedSides sides{side("rows"), side("cols")};
  const auto folder = arguments.text("suite");
  if (folder && (arguments.has("cases") || arguments.has("family") || arguments.has("o"))) {
    throw Refusal("--suite cannot be combined with --cases, --family or -o");
  }
  const auto description = chosen_problem(arguments).describe();
  const language::InstanceSource source(*description, seed, sides);
  folder ? write_suite(source, *folder, arguments.has("force"))
         : write_cases(arguments, source, seed);
  return ExitCode::done;
}

}  // namespace

Command gen_command() {
  return {"gen",
          "PROBLEM",
          "Write a valid input, or a whole test suite",
          "gen fights --family serpentine --rows 5 --cols 8",
          {{"seed", "N", "the same seed gives the same bytes (1)"},
           {"rows", "N", "the number of rows (random)"},
           {"cols", "N", "the number of columns (random)"},
           {"cases", "N", "how many cases the input holds (1)"},
           {"family", "NAME", "a kind of board, from 'gridproof list PROBLEM' (a mix)"},
           {"suite", "DIR", "write a test set of numbered .in and .ans files"},
           force_option,
           output_option},
          run};
}

}  // namespace gridproof::cli
