#include "cli/check_protocols.hpp"

#include <array>
#include <filesystem>

#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/render/escape.hpp"

namespace gridproof::cli {
namespace {

std::string line_of(const Finding& finding) {
  return finding.passed() ? "accepted\n"
                          : formatted("{}: {}\n", name_of(finding.verdict), finding.message);
}

struct TestlibOutcome {
  int exit_code;
  /// How the line on standard error starts, and the name in an XML report.
  std::string_view prefix;
  std::string_view name;
};

constexpr TestlibOutcome accepted{0, "ok", "accepted"};
constexpr TestlibOutcome wrong_answer{1, "wrong answer", "wrong-answer"};
constexpr TestlibOutcome presentation_error{2, "wrong output format", "presentation-error"};
constexpr TestlibOutcome failure{3, "FAIL", "fail"};

std::pair<TestlibOutcome, std::string> testlib_verdict(const std::vector<std::string>& words,
                                                       const Check& check) {
  try {
    std::error_code error;
    const bool has_output = words[2] == "-" || std::filesystem::exists(words[2], error);
    const Finding finding = check({.input = words[1],
                                   .output = has_output ? words[2] : "/dev/null",
                                   .answer = words[3],
                                   .is_for_a_contest = true});
    if (!has_output) return {presentation_error, "there is no output file " + printable(words[2])};
    if (finding.passed()) return {accepted, "the output is right"};
    return {finding.verdict == Verdict::presentation_error ? presentation_error : wrong_answer,
            finding.message};
  } catch (const std::exception& error) {
    return {failure, error.what()};
  }
}

/// testlib declares an encoding of one byte a character, so all else is written as a reference.
std::string xml_report(TestlibOutcome outcome, std::string_view message) {
  return formatted(
      R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = "{}">{}</result>)"
      "\n",
      outcome.name, ascii_xml_text(message));
}

Conventions icpc_conventions(std::span<const std::string> flags) {
  Conventions conventions{.compare = Compare::tokens, .ignores_case = true};
  for (const std::string& flag : flags) {
    if (flag == "case_sensitive") conventions.ignores_case = false;
    if (flag == "space_change_sensitive") conventions.compare = Compare::exact;
  }
  return conventions;
}

}  // namespace

ExitCode check_plainly(const Arguments& arguments, const Check& check) {
  arguments.require_operands("PROBLEM INPUT OUTPUT [ANSWER]");
  const std::vector<std::string>& words = arguments.operands();
  if (words[1] == "-" && words[2] == "-") {
    throw Refusal("INPUT and OUTPUT cannot both be standard input");
  }
  const Finding finding =
      check({words[1], words[2], words.size() > 3 ? std::optional(words[3]) : std::nullopt});
  write_file(std::nullopt, line_of(finding));
  return finding.passed() ? ExitCode::done : ExitCode::fault_found;
}

ExitCode check_as_testlib(const Arguments& arguments, const Check& check) {
  arguments.require_operands(arguments.has("appes") ? "PROBLEM INPUT OUTPUT ANSWER REPORT"
                                                    : "PROBLEM INPUT OUTPUT ANSWER [REPORT]");
  const std::vector<std::string>& words = arguments.operands();
  const bool has_report = words.size() > 4;
  if (has_report) require_apart(words[4], std::span(words).subspan(1, 3));
  const auto [outcome, message] = testlib_verdict(words, check);
  if (has_report) {
    write_file(words[4], arguments.has("appes") ? xml_report(outcome, message) : message);
  }
  tell(formatted("{} {}", outcome.prefix, message));
  return ExitCode{outcome.exit_code};
}

ExitCode check_as_icpc(const Arguments& arguments, const Check& check) {
  arguments.require_operands("PROBLEM INPUT ANSWER FEEDBACK_DIR [FLAG...]");
  const std::vector<std::string>& words = arguments.operands();
  const std::string report = std::filesystem::path(words[3]) / "judgemessage.txt";
  require_apart(report, std::array<std::string, 3>{words[1], words[2], "-"});
  const Finding finding =
      check({words[1], "-", words[2], icpc_conventions(std::span(words).subspan(4)), true});
  write_file(report, line_of(finding));
  return ExitCode{finding.passed() ? 42 : 43};
}

}  // namespace gridproof::cli
