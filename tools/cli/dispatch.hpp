#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace gridproof::cli {

/// Runs the command that the words name, or answers --help or --version.
ExitCode dispatch(std::span<const Command> commands, const std::vector<std::string>& words);

}  // namespace gridproof::cli
