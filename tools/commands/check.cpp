#include "cli/check_protocols.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/output/output_checker.hpp"

namespace gridproof::cli {
namespace {

/// The reference decides. A jury's answer that it rejects means that one of the two is wrong.
Finding judge(const language::OutputChecker& checker, Compare compare,
              const CheckRequest& request) {
  const Conventions conventions = request.conventions.value_or(Conventions{compare});
  if (request.answer) {
    const std::string answer = File::open(*request.answer).read_all(checker.output_limit());
    const Finding finding = checker.check(answer, conventions);
    if (finding.verdict == Verdict::wrong_answer && !Tokens(answer).peek().empty()) {
      const std::string message =
          formatted("the answer file {} is wrong: {}", printable(*request.answer), finding.message);
      if (request.is_for_a_contest) throw Refusal(message);
      tell("note: " + message);
    }
  }
  Finding finding =
      checker.check(File::open(request.output).read_all(checker.output_limit()), conventions);
  if (finding.verdict == Verdict::wrong_answer) checker.confirm(finding.case_index);
  return finding;
}

Finding judge(const Arguments& arguments, const CheckRequest& request) {
  const Problem problem = chosen_problem(arguments);
  InputFile reader(request.input, {});
  Input input(problem, reader);
  require_output(input.description());
  return judge(input.checker(), input.description().judge.compare, request);
}

ExitCode run(const Arguments& arguments) {
  const auto protocol = arguments.choice<decltype(&check_plainly)>(
      "protocol",
      {{"plain", check_plainly}, {"testlib", check_as_testlib}, {"icpc", check_as_icpc}});
  if (protocol != check_as_testlib &&
      (arguments.has("appes") || arguments.has("testset") || arguments.has("group"))) {
    throw Refusal("-appes, --testset and --group need --protocol testlib");
  }
  return protocol(arguments,
                  [&](const CheckRequest& request) { return judge(arguments, request); });
}

bool is_run_by_contest(std::span<const std::string> words) {
  std::string line = " ";
  for (const std::string& word : words) line += word + (word == "--protocol" ? '=' : ' ');
  return line.find(" --protocol=testlib ") != std::string::npos ||
         line.find(" --protocol=icpc ") != std::string::npos;
}

}  // namespace

Command check_command() {
  return {"check",
          "PROBLEM INPUT OUTPUT [ANSWER...]",
          "Judge one output, whichever optimal route it took",
          "check fights data/fights/sample.in mine.out",
          {{"protocol", "NAME",
            "plain; testlib, with INPUT OUTPUT ANSWER [REPORT]; or icpc, with INPUT ANSWER "
            "FEEDBACK_DIR and "
            "the output on standard input (plain)"},
           {"appes", "", "under testlib, write REPORT as XML; also spelled -appes"},
           {"testset", "NAME", "passed by systems that use testlib; it changes nothing"},
           {"group", "NAME", "likewise"}},
          run,
          is_run_by_contest};
}

}  // namespace gridproof::cli
