#pragma once

#include <vector>

#include "cli/command.hpp"

namespace gridproof::cli {

Command verify_command();
Command solve_command();
Command list_command();
Command check_command();
Command gen_command();
Command validate_command();
Command lint_command();
Command draw_command();
Command dot_command();
Command export_command();
Command count_command();
Command routes_command();
Command unique_command();
Command scen_command();

/// In the order of the help.
inline std::vector<Command> all_commands() {
  return {verify_command(),   solve_command(),  list_command(),   check_command(), gen_command(),
          validate_command(), lint_command(),   draw_command(),   dot_command(),   export_command(),
          count_command(),    routes_command(), unique_command(), scen_command()};
}

}  // namespace gridproof::cli
