#include "cli/dispatch.hpp"

#include <algorithm>

#include "cli/chosen_problem.hpp"
#include "cli/help.hpp"
#include "cli/install_files.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {
namespace {

ExitCode print(std::string_view text) {
  write_file(std::nullopt, text);
  return ExitCode::done;
}

const Command& find_command(std::span<const Command> commands, std::string_view name) {
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command != commands.end()) return *command;
  std::vector<std::string_view> names;
  for (const Command& known : commands) names.push_back(known.name);
  throw Refusal(formatted("unknown command {}.{} See 'gridproof --help'.", excerpt(name),
                          suggestion(name, names)));
}

/// Every word that may name a file to read, and standard input.
std::vector<std::string> files_read(const Command& command, const Arguments& arguments) {
  std::vector<std::string> files = arguments.operands();
  if (takes_problem(command) && !files.empty() && !is_description_path(files.front())) {
    files.erase(files.begin());
  }
  for (const Option& option : command.options) {
    const bool names_file = option.value_name == "FILE" || option.value_name == "SOLVER";
    if (names_file && arguments.has(option.name)) {
      files.push_back(*arguments.text(option.name));
    }
  }
  files.emplace_back("-");
  return files;
}

ExitCode run(const Command& command, std::span<const std::string> words) {
  const Arguments arguments(words, all_options(command));
  if (arguments.has("help")) return print(command_help(command));
  arguments.require_operands(command.operands);
  if (const auto output = arguments.text("o")) {
    require_apart(*output, files_read(command, arguments));
  }
  return command.run(arguments);
}

}  // namespace

ExitCode dispatch(std::span<const Command> commands, const std::vector<std::string>& words) {
  if (words.empty()) {
    tell(program_help(commands));
    return ExitCode::refused;
  }
  const std::string& first = words.front();
  if (first == "--version") return print("gridproof " GRIDPROOF_VERSION "\n");
  if (first == "--help" || first == "-h" || first == "help") {
    return print(words.size() > 1 ? command_help(find_command(commands, words[1]))
                                  : program_help(commands));
  }
  if (first == "--print" && words.size() == 2) return print(install_file(commands, words[1]));

  const Command& command = find_command(commands, first);
  const std::span<const std::string> rest(words.begin() + 1, words.end());
  try {
    return run(command, rest);
  } catch (const Refusal& error) {
    if (command.is_run_by_contest == nullptr || !command.is_run_by_contest(rest)) throw;
    tell(std::string("FAIL ") + error.what());
    return ExitCode::failed;
  }
}

}  // namespace gridproof::cli
