#include "cli/install_files.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "catalog.hpp"
#include "cli/help.hpp"
#include "grid/grid.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {
namespace {

std::string roff(std::string_view text) {
  return boost::replace_all_copy(std::string(text), "-", "\\-");
}

std::string roff_options(std::span<const Option> options) {
  std::string text;
  for (const Option& option : options) {
    append(text, ".TP\n.B {}\n\\&{}\n", roff(option_usage(option)), roff(option.help));
  }
  return text;
}

std::string man_page(std::span<const Command> commands) {
  std::string text =
      ".TH GRIDPROOF 1 \"\" \"gridproof " GRIDPROOF_VERSION
      "\"\n"
      ".SH NAME\ngridproof \\- solve grid search problems and verify solvers of them\n"
      ".SH SYNOPSIS\n.B gridproof\n.I COMMAND\n[\\fIARGUMENTS\\fR]\n.SH COMMANDS\n";
  for (const Command& command : commands) {
    append(text, ".SS {} {}\n{}.\n{}.PP\nExample:\n.B gridproof {}\n", command.name,
           roff(command.operands), roff(command.summary), roff_options(command.options),
           roff(command.example));
  }
  text += ".SH PROBLEMS\n";
  for (const std::string_view name : catalog_names()) {
    append(text, ".TP\n.B {}\n{}\n", name, roff(find_problem(name)->describe()->title));
  }
  append(text, ".TP\n.B {}\n{}\n.RS\n{}.RE\n", grid::name, roff(grid::problem().describe()->title),
         roff_options(grid::grid_options()));
  return text +
         ".SH EXIT STATUS\n0 done or accepted; 1 a fault in your solver or output; 2 bad usage or "
         "input; 3 internal error.\n";
}

/// Shell code that sets `choices` from `position`, `command` and `word`; files are the fallback.
std::string choices(std::span<const Command> commands) {
  std::string names;
  std::string options;
  std::string problems;
  for (const Command& command : commands) {
    append(names, " {}", command.name);
    append(options, "      {}) choices='", command.name);
    for (const Option& option : all_options(command)) {
      append(options, " {}", option_usage({option.name, "", ""}));
    }
    options += "' ;;\n";
  }
  for (const std::string_view name : catalog_names()) append(problems, " {}", name);
  append(problems, " {}", grid::name);
  return formatted(
      "  if ((position == 1)); then\n    choices='{}'\n"
      "  elif [[ $word == -* ]]; then\n    case $command in\n{}    esac\n"
      "  elif ((position == 2)) && [[ $command != scen && $command != lint ]]; then\n    "
      "choices='{}'\n  fi\n",
      names, options, problems);
}

}  // namespace

std::string install_file(std::span<const Command> commands, std::string_view kind) {
  if (kind == "man") return man_page(commands);
  if (kind == "bash") {
    return "_gridproof() {\n  local position=$COMP_CWORD command=${COMP_WORDS[1]} "
           "word=${COMP_WORDS[COMP_CWORD]} choices=\n" +
           choices(commands) +
           "  mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n}\ncomplete -o "
           "default -F _gridproof gridproof\n";
  }
  if (kind == "zsh") {
    return "#compdef gridproof\n  local position=$((CURRENT - 1)) command=$words[2] "
           "word=$words[CURRENT] choices=\n" +
           choices(commands) +
           "  if [[ -n $choices ]]; then compadd -- $=choices; else _files; fi\n";
  }
  throw Refusal("--print: expected man, bash or zsh, found " + excerpt(kind));
}

}  // namespace gridproof::cli
