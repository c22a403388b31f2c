#include "cli/help.hpp"

#include <algorithm>

#include "grid/options.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {

bool takes_problem(const Command& command) { return command.operands.find("PROBLEM") <= 1; }

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options = command.options;
  options.push_back({"help", "", "show this help"});
  if (takes_problem(command)) {
    options.insert(options.end(), grid::grid_options().begin(), grid::grid_options().end());
  }
  return options;
}

std::string option_usage(const Option& option) {
  return formatted("{}{}{}{}", option.name.size() == 1 ? "-" : "--", option.name,
                   option.value_name.empty() ? "" : " ", option.value_name);
}

std::string program_help(std::span<const Command> commands) {
  std::string text =
      "Solves grid search problems, and finds the smallest board on which a solver is wrong.\n\n"
      "Usage: gridproof COMMAND [ARGUMENTS]\n\nCommands:\n";
  for (const Command& command : commands) {
    text += hanging("  " + std::string(command.name), 12,
                    command.summary.substr(0, command.summary.find(". ")));
  }
  return text +
         "\nExample:\n  gridproof verify PROBLEM mine.cpp\n\n"
         "'gridproof COMMAND --help' shows a command's options, and --version the version.\n"
         "Exit codes: 0 done, 1 fault in your solver or output, 2 bad usage or input, 3 internal "
         "error.\n";
}

std::string command_help(const Command& command) {
  std::string text =
      formatted("Usage: gridproof {} {} [OPTIONS]\n\n{}", command.name, command.operands,
                hanging("", 2, std::string(command.summary) + '.'));
  if (!command.options.empty()) text += "\nOptions:\n" + options_help(command.options);
  if (takes_problem(command)) {
    text +=
        "\n'gridproof list' names the problems; 'gridproof list PROBLEM' shows the options of "
        "one.\n";
  }
  return text + formatted("\nExample:\n  gridproof {}\n", command.example);
}

std::string options_help(std::span<const Option> options) {
  std::string text;
  for (const Option& option : options) {
    text += hanging("  " + option_usage(option), 22, option.help);
  }
  return text;
}

std::string hanging(std::string_view label, std::size_t indent, std::string_view text) {
  const std::size_t room = 92 - indent;
  std::string lines;
  for (; !text.empty(); label = "") {
    const std::size_t length =
        text.size() <= room ? text.size() : std::min(text.rfind(' ', room), room);
    append(lines, "{:<{}} {}\n", label, indent - 1, text.substr(0, length));
    text = trim_left(text.substr(length));
  }
  return lines;
}

}  // namespace gridproof::cli
