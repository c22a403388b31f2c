#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace gridproof::cli {

bool takes_problem(const Command& command);
/// A command's own options, --help, and those of every problem if it takes one.
std::vector<Option> all_options(const Command& command);
/// "--seed N".
std::string option_usage(const Option& option);

std::string program_help(std::span<const Command> commands);
std::string command_help(const Command& command);
std::string options_help(std::span<const Option> options);

/// `text` after `label`, wrapped to the width of a terminal, with every line indented alike.
std::string hanging(std::string_view label, std::size_t indent, std::string_view text);

}  // namespace gridproof::cli
