#pragma once

#include "cli/command.hpp"
#include "gridproof/language/description.hpp"

namespace gridproof::cli {

/// `solve` on a description.
ExitCode solve_described(const Arguments& arguments, const language::Description& description);

}  // namespace gridproof::cli
