#pragma once

#include <vector>

#include "cli/command.hpp"

namespace gridproof::cli {

Command list_command();
Command solve_command();

/// In the order of the help.
inline std::vector<Command> all_commands() { return {list_command(), solve_command()}; }

}  // namespace gridproof::cli
