#include <filesystem>

#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/checker.hpp"

namespace gridproof::cli {
namespace {

enum class Protocol { plain, testlib, icpc };

struct Files {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
};

Finding check_file(const Checker& checker, const std::string& path) {
  return checker.check(File::open(path).read_all(checker.output_limit()));
}

/// The reference decides. A jury's answer that it rejects means that one of the two is wrong, which
/// stops a contest system and is only worth a note to a person.
Finding judge(const Arguments& arguments, const Files& files, Protocol protocol) {
  const Problem problem = chosen_problem(arguments);
  InputFile reader(files.input, {});
  const Input input = read_input(problem, reader);
  const Checker checker(problem, input);
  if (files.answer) {
    const std::string answer = File::open(*files.answer).read_all(checker.output_limit());
    const Finding finding = checker.check(answer);
    if (finding.verdict == Verdict::wrong_answer && !Tokens(answer).peek().empty()) {
      const std::string message =
          formatted("the answer file {} is wrong: {}", printable(*files.answer), finding.message);
      if (protocol != Protocol::plain) throw Refusal(message);
      tell("note: " + message);
    }
  }
  return check_file(checker, files.output);
}

std::string line_of(const Finding& finding) {
  return finding.passed() ? "accepted\n"
                          : formatted("{}: {}\n", name_of(finding.verdict), finding.message);
}

ExitCode run(const Arguments& arguments) {
  const auto protocol = arguments.choice<Protocol>(
      "protocol",
      {{"plain", Protocol::plain}, {"testlib", Protocol::testlib}, {"icpc", Protocol::icpc}});
  const std::vector<std::string>& words = arguments.operands();
  if (protocol == Protocol::plain) {
    arguments.require_operands("PROBLEM INPUT OUTPUT [ANSWER]");
    if (words[1] == "-" && words[2] == "-") {
      throw Refusal("INPUT and OUTPUT cannot both be standard input");
    }
    const Finding finding = judge(
        arguments, {words[1], words[2], words.size() > 3 ? std::optional(words[3]) : std::nullopt},
        protocol);
    write_file(std::nullopt, line_of(finding));
    return finding.passed() ? ExitCode::done : ExitCode::fault_found;
  }

  // Under testlib 2 means a presentation error, so a failure of ours must not end in it.
  try {
    if (protocol == Protocol::testlib) {
      arguments.require_operands("PROBLEM INPUT OUTPUT ANSWER");
      const Finding finding = judge(arguments, {words[1], words[2], words[3]}, protocol);
      tell(line_of(finding));
      return ExitCode{finding.passed()                                 ? 0
                      : finding.verdict == Verdict::presentation_error ? 2
                                                                       : 1};
    }
    arguments.require_operands("PROBLEM INPUT ANSWER FEEDBACK_DIR [FLAG...]");
    const Finding finding = judge(arguments, {words[1], "-", words[2]}, protocol);
    write_file(std::filesystem::path(words[3]) / "judgemessage.txt", line_of(finding));
    return ExitCode{finding.passed() ? 42 : 43};
  } catch (const Refusal& error) {
    tell(std::string("failure: ") + error.what());
    return ExitCode::failed;
  }
}

}  // namespace

Command check_command() {
  return {"check",
          "PROBLEM INPUT OUTPUT [ANSWER...]",
          "Judge one output, whichever optimal route it took",
          "check fights data/fights/sample.in mine.out",
          {{"protocol", "NAME",
            "plain; testlib, with INPUT OUTPUT ANSWER; or icpc, with INPUT ANSWER FEEDBACK_DIR and "
            "the output on standard input (plain)"}},
          run};
}

}  // namespace gridproof::cli
