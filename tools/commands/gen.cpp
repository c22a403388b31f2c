#include <algorithm>
#include <filesystem>
#include <limits>

#include "cli/described.hpp"
#include "cli/output.hpp"
#include "cli/result_folder.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/generate/suite.hpp"
#include "gridproof/judge/answers.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/synthesis/instance_source.hpp"

namespace gridproof::cli {
namespace {

using Maker = std::function<Case(std::uint64_t index)>;

constexpr std::int64_t most_cases = 1'000'000;

Series any_series(std::uint64_t seed, std::uint64_t index) {
  return Random({seed, index})
      .pick(std::array{Series::small, Series::small, Series::medium, Series::large});
}

Maker chosen_maker(const Arguments& arguments, const CaseSource& source, std::uint64_t seed,
                   std::uint64_t count) {
  const auto name = arguments.text("family");
  if (!name) {
    return [&source, seed](std::uint64_t index) {
      return source.make(any_series(seed, index), index);
    };
  }
  std::vector<std::string_view> names;
  for (const SeriesName& series : all_series) {
    names.push_back(series.name);
    // Seed by seed, these two go through their boards in order.
    const std::uint64_t first = series.series == Series::tiny || series.series == Series::limit
                                    ? (std::max<std::uint64_t>(seed, 1) - 1) * count
                                    : 0;
    if (series.name == *name) {
      return [&source, series, first](std::uint64_t index) {
        return source.make(series.series, first + index);
      };
    }
  }
  for (const Family* const family : source.families()) {
    names.push_back(family->name);
    if (family->name == *name) {
      return [&source, family](std::uint64_t index) { return source.make(*family, index); };
    }
  }
  throw Refusal(formatted("unknown family {}.{} See 'gridproof list {}'.", excerpt(*name),
                          suggestion(*name, names), arguments.operands().front()));
}

void write_suite(const Problem& problem, const CaseSource& source,
                 const std::filesystem::path& path, bool force) {
  // Any other test in the folder would be taken for one of this suite.
  const auto is_test = [](const std::filesystem::path& name) {
    return name.extension() == ".in" || name.extension() == ".ans" ||
           (name.extension() == ".out" && name != "a.out");
  };
  ResultFolder folder(path, "gen", is_test, force);
  int number = 0;
  for (const Input& input : make_suite(problem, source)) {
    const std::string stem = formatted("{:02}", ++number);
    folder.write(stem + ".in", write_input(problem, input));
    folder.write(stem + ".ans", expected_output(problem, input));
  }
  folder.commit();
  tell(formatted("wrote {} to {}", counted(number, "test"), printable(path.string())));
}

std::optional<Series> chosen_series(const Arguments& arguments) {
  const auto name = arguments.text("family");
  if (!name) return std::nullopt;
  const auto* const known = std::ranges::find(all_series, *name, &SeriesName::name);
  if (known == all_series.end()) {
    arguments.refuse("family", "tiny, small, medium, limit, large, line or big-then-small");
  }
  return known->series;
}

ExitCode gen_described(const Arguments& arguments, const language::Description& description,
                       std::uint64_t seed, FixedSides sides) {
  if (arguments.has("suite")) throw Refusal("--suite needs a problem from 'gridproof list'");
  const language::InstanceSource source(description, seed, sides);
  const language::Allowed counts = source.case_counts();
  const std::int64_t count =
      arguments.integer("cases", counts.least, std::min(counts.most, most_cases))
          .value_or(counts.least);
  const std::optional<Series> series = chosen_series(arguments);
  std::vector<language::Instance> input;
  const Stopwatch stopwatch;
  double last_hit = 0;
  for (std::uint64_t index = 0, misses = 0; std::ssize(input) < count; ++index) {
    auto instance = source.make(series.value_or(any_series(seed, index)), index);
    misses = instance ? 0 : misses + 1;
    if (instance) input.push_back(std::move(*instance));
    if (misses == 0) last_hit = stopwatch.seconds();
    constexpr std::uint64_t most_misses = 30;
    constexpr double patience_seconds = 5;
    if (misses > most_misses || stopwatch.seconds() > last_hit + patience_seconds) {
      throw Refusal(formatted("found no input {}that can be shown to keep all the facts",
                              series || sides.rows || sides.cols ? "of this size " : ""));
    }
  }
  const std::string text = language::write_input(description, input);
  // A promise may be about the cases together.
  TextReader written("the generated input", text);
  language::count_valid_cases(description, written);
  write_file(arguments.text("o"), text);
  return ExitCode::done;
}

ExitCode run(const Arguments& arguments) {
  const auto seed = static_cast<std::uint64_t>(
      arguments.integer("seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1));
  const auto side = [&](std::string_view option) -> std::optional<int> {
    const auto value = arguments.integer(option, 1, unlimited);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
  };
  const FixedSides sides{side("rows"), side("cols")};
  if (const auto description = chosen_description(arguments, false)) {
    return gen_described(arguments, *description, seed, sides);
  }
  const Problem problem = chosen_problem(arguments);
  const CaseSource source(problem, seed, sides);
  if (const auto folder = arguments.text("suite")) {
    for (const std::string_view option : {"cases", "family", "o"}) {
      if (arguments.has(option)) {
        throw Refusal("--suite cannot be combined with --cases, --family or -o");
      }
    }
    write_suite(problem, source, *folder, arguments.has("force"));
    return ExitCode::done;
  }

  const std::int64_t count = arguments.integer("cases", 1, most_cases).value_or(1);
  if (count > problem.limits.cases.most) {
    throw Refusal(formatted("--cases: an input of {} holds at most {}; --suite writes many inputs",
                            problem.name, counted(problem.limits.cases.most, "case")));
  }
  const Maker make = chosen_maker(arguments, source, seed, static_cast<std::uint64_t>(count));
  Output output(arguments.text("o"));
  write_opening(output.text(), problem.framing, count);
  for (std::int64_t index = 0; index < count; ++index) {
    write_case(output.text(), problem, make(static_cast<std::uint64_t>(index)), index == 0);
    output.written();
  }
  write_closing(output.text(), problem.framing);
  output.commit();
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
