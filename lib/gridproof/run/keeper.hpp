#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "gridproof/run/command.hpp"
#include "gridproof/run/run.hpp"

/// A keeper is a small process that starts one program at a time and holds it to its limits. It
/// adopts whatever the program leaves running, and ends that too, even if gridproof is killed. As a
/// child's peak memory starts from its parent's, only a small parent can measure it.
namespace gridproof::keeper {

/// The message that asks for a run.
std::string start_message(const RunLimits& limits, const std::filesystem::path& folder,
                          const Words& words);
/// Ends the run that is under way, if there is one.
inline constexpr std::string_view stop_message = "!";

/// Sent once the program and all its descendants are gone.
struct Reply {
  Exit exit = {};
  /// Why the program could not be started, as an `errno`.
  int error = 0;
};

/// Turns a process that was just forked into a keeper, until `socket` closes. The programs get
/// `streams` as their standard input, output and error.
[[noreturn]] void serve(int socket, std::array<int, 3> streams);

}  // namespace gridproof::keeper
