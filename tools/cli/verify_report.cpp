#include "cli/verify_report.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "gridproof/core/text.hpp"

namespace gridproof::cli {
namespace {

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
  std::vector<std::string> notes;
  if (const auto cases = static_cast<std::int64_t>(report.coverage.unchecked);
      cases > 0 && !report.failure) {
    notes.push_back(
        formatted("Note: on another {}, the right answer took too long to find, so only a crash "
                  "could have shown.",
                  counted(cases, "case")));
  }
  if (const auto batches = static_cast<std::int64_t>(report.coverage.slow_batches); batches > 0) {
    notes.push_back(
        formatted("Note: {} of many cases broke the limit on time or memory, though each case "
                  "keeps it alone. "
                  "A judge's file may hold as many.",
                  counted(batches, "input")));
  }
  return notes;
}

/// How the solver was built, and any notes, a line each.
std::string circumstances(const VerifyReport& report) {
  std::string text = report.dialect.empty() ? "" : formatted("Built as {}.\n", report.dialect);
  for (const std::string& note : notes_of(report)) text += note + '\n';
  return text;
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
  const Attempt& failure = *report.failure;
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
  if (!failure.is_unchecked) {
    section("Expected:", lines_of(failure.expected, output_lines, finding.line));
  }
  section("Your output:", lines_of(failure.run.output, output_lines, finding.line));
  if (!failure.run.errors.empty()) {
    section("Your standard error:", lines_of(failure.run.errors, output_lines));
  }
  return text + (report.picture.empty() ? "" : "\n") + report.picture +
         formatted("\n{}Found and shrunk in {:.1f} s, with seed {}. To repeat it:\n{}\n",
                   circumstances(report), report.seconds, report.seed, shell_words(report.command));
}

std::string report_json(const VerifyReport& report) {
  const auto& failure = report.failure;
  nlohmann::ordered_json json{
      {"verdict", name_of(failure ? failure->finding.verdict : Verdict::passed)},
      {"cases", report.coverage.cases},
      {"unchecked", report.coverage.unchecked},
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

void save_texts(const Attempt& failure, ResultFolder& folder) {
  folder.write("input.txt", failure.text);
  folder.write("expected.txt", failure.expected);
  folder.write("output.txt", failure.run.output);
}

}  // namespace gridproof::cli
