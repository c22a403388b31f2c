#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace gridproof::cli {

/// The `man` page, or the completions for `bash` or `zsh`. The build makes them from the table of
/// commands, so that they cannot fall behind it.
std::string install_file(std::span<const Command> commands, std::string_view kind);

}  // namespace gridproof::cli
