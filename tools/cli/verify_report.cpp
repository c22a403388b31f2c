#include "cli/verify_report.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/render/render.hpp"

namespace gridproof::cli {
namespace {

/// The query that a failure's pictures show, with the solver's route.
struct Culprit {
  Puzzle puzzle;
  SceneOptions options;
};

Culprit culprit_of(const Problem& problem, const Trial& failure) {
  // Only a wrong output says which case was at fault; after shrinking it is otherwise the last.
  const bool is_known = failure.run.succeeded();
  const std::size_t case_index = is_known ? failure.finding.case_index : failure.input.size() - 1;
  const Case& item = failure.input[case_index];
  const std::size_t query = is_known ? failure.finding.query_index : item.queries.size() - 1;
  SceneOptions options{
      .title = "The right route",
      .claimed = Checker(problem, failure.input).claimed_route(failure.run.output, case_index)};
  if (failure.input.size() > 1) append(options.title, " of case {}", case_index + 1);
  if (item.queries.size() > 1) append(options.title, ", query {}", query + 1);
  return {problem.puzzle(item, query), std::move(options)};
}

/// At most `most` lines of any bytes, around line `focus`.
std::string lines_of(std::string_view text, std::int64_t most, std::int64_t focus = 1) {
  constexpr std::size_t longest = 1100;
  const std::int64_t first = std::max<std::int64_t>(1, focus - most / 2);
  std::string shown = first > 1 ? formatted("… {}\n", counted(first - 1, "line")) : "";
  std::int64_t number = 1;
  for (; !text.empty(); ++number) {
    std::string line(take_line(text).substr(0, longest + 1));
    if (number < first || number >= first + most) continue;
    boost::replace_all(line, "\t", "    ");
    append(shown, "{}{}\n", printable(line.substr(0, longest)), line.size() > longest ? "…" : "");
  }
  if (number > first + most) append(shown, "… {}\n", counted(number - first - most, "more line"));
  if (trim_right(shown).empty()) return "(nothing)\n";
  return shown.substr(0, shown.find_last_not_of('\n') + 1) + '\n';
}

std::string shell_words(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    const auto is_plain = [](char c) {
      return is_letter(c) || is_digit(c) ||
             std::string_view("-_./=,+:").find(c) != std::string_view::npos;
    };
    const bool needs_quotes = word.empty() || !std::ranges::all_of(word, is_plain);
    append(line, "{0}{1}{2}{1}", line.empty() ? "" : " ", needs_quotes ? "'" : "",
           boost::replace_all_copy(word, "'", R"('\'')"));
  }
  return printable(line);
}

std::string pass_text(const VerifyReport& report) {
  const Coverage& coverage = report.coverage;
  std::string text = formatted("{} in {:.1f} s, {} of them at the judge's limits",
                               counted(static_cast<std::int64_t>(coverage.cases), "case"),
                               report.seconds, coverage.cases_at_limit);
  if (!coverage.all_boards.empty()) append(text, ", and {}", coverage.all_boards);
  return text;
}

std::vector<std::string> notes_of(const VerifyReport& report) {
  const auto batches = static_cast<std::int64_t>(report.coverage.slow_batches);
  if (batches == 0) return {};
  return {formatted(
      "Note: {} of many cases broke the limit on time or memory, though each case keeps it alone. "
      "A judge's file may hold as many.",
      counted(batches, "input"))};
}

/// How the solver was built, and any notes, a line each.
std::string circumstances(const VerifyReport& report) {
  std::string text = report.dialect.empty() ? "" : formatted("Built as {}.\n", report.dialect);
  for (const std::string& note : notes_of(report)) text += note + '\n';
  return text;
}

std::string picture_text(const VerifyReport& report, bool color) {
  constexpr int longest_side = 40;
  const Culprit culprit = culprit_of(report.problem, *report.failure);
  std::string text;
  if (report.problem.counts() ||
      std::max(culprit.puzzle.board.rows(), culprit.puzzle.board.cols()) > longest_side) {
    return text;
  }
  write_text(culprit.puzzle, culprit.options, {.color = color},
             [&](std::string_view piece) { text += piece; });
  return "\n" + text;
}

}  // namespace

std::string report_text(const VerifyReport& report, bool color) {
  const auto styled = [&](std::string_view style, std::string_view words) {
    return color ? formatted("\033[{}m{}\033[0m", style, words) : std::string(words);
  };
  if (!report.failure) {
    return formatted(
        "{}: {}.\n{}Seed {}. A longer hunt: --seconds 60.{}\n", styled("1;32", "passed"),
        pass_text(report), circumstances(report), report.seed,
        report.could_sanitize ? " Reads out of bounds that do no harm here: --sanitize." : "");
  }
  const Trial& failure = *report.failure;
  const Finding& finding = failure.finding;
  const std::string verdict = styled("1;31", name_of(finding.verdict));
  if (finding.verdict == Verdict::compile_error) {
    const std::string dialect =
        report.dialect.empty()
            ? ""
            : formatted(" no dialect builds it; {} got furthest", report.dialect);
    return formatted("{}:{}\n{}", verdict, dialect, lines_of(finding.message, 60));
  }

  constexpr std::int64_t output_lines = 14;
  std::string text = formatted("{}: {}\n", verdict, finding.message);
  for (const std::string& cause : report.causes) append(text, "{}\n", cause);
  const auto section = [&](std::string_view title, std::string_view body) {
    append(text, "\n{}\n{}", styled("1", title), body);
  };
  constexpr std::size_t longest_input = 16'000;
  section("Input:", failure.text.size() <= longest_input
                        ? failure.text
                        : lines_of(failure.text, 5) + "(--save DIR writes all of it)\n");
  section("Expected:", lines_of(failure.expected, output_lines, finding.line));
  section("Your output:", lines_of(failure.run.output, output_lines, finding.line));
  if (!failure.run.errors.empty()) {
    section("Your standard error:", lines_of(failure.run.errors, output_lines));
  }
  return text + picture_text(report, color) +
         formatted("\n{}Found and shrunk in {:.1f} s, with seed {}. To repeat it:\n{}\n",
                   circumstances(report), report.seconds, report.seed, shell_words(report.command));
}

std::string report_json(const VerifyReport& report) {
  const auto& failure = report.failure;
  nlohmann::ordered_json json{
      {"verdict", name_of(failure ? failure->finding.verdict : Verdict::passed)},
      {"cases", report.coverage.cases},
      {"runs", report.runs},
      {"seconds", std::round(report.seconds * 1000) / 1000},
      {"seed", report.seed}};
  if (!report.dialect.empty()) json["dialect"] = report.dialect;
  if (const auto notes = notes_of(report); !notes.empty()) json["notes"] = notes;
  if (failure) {
    json["input"] = failure->text;
    json["expected"] = failure->expected;
    json["output"] =
        failure->run.output.substr(0, 2 * failure->expected.size() + (std::size_t{64} << 10U));
    json["message"] = failure->finding.message;
    json["stderr"] = failure->run.errors;
    json["causes"] = report.causes;
  }
  return json.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace) + '\n';
}

bool is_saved_name(const std::filesystem::path& name) {
  return name == "input.txt" || name == "expected.txt" || name == "output.txt" ||
         name == "board.svg" || name == "graph.dot";
}

void save_failure(const Problem& problem, const Trial& failure, ResultFolder& folder) {
  folder.write("input.txt", failure.text);
  folder.write("expected.txt", failure.expected);
  folder.write("output.txt", failure.run.output);

  Culprit culprit = culprit_of(problem, failure);
  std::string text;
  const Sink sink = [&](std::string_view piece) { text += piece; };
  write_svg(culprit.puzzle, culprit.options, false, sink);
  folder.write("board.svg", std::exchange(text, ""));
  try {
    write_dot(culprit.puzzle, culprit.options, sink);
  } catch (const LimitError&) {
    culprit.options.around = culprit.puzzle.query.goals.front();
    culprit.options.show = Show::route;
    culprit.options.radius = 20;
    write_dot(culprit.puzzle, culprit.options, sink);
  }
  folder.write("graph.dot", text);
  folder.commit();
}

}  // namespace gridproof::cli
