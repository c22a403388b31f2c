#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "gridproof/run/workspace.hpp"

namespace gridproof {

/// What a language takes, or is given by judges, beyond a problem's limits.
struct Allowance {
  /// For starting up.
  double seconds = 0;
  /// Slow languages get more time on large boards.
  double seconds_per_state = 0;
  /// What an empty program takes.
  std::uint64_t base_bytes = 0;
  /// For garbage that is yet to be collected, or for a runtime of which nothing is known. A limit
  /// that the user sets has none of this.
  std::uint64_t slack_bytes = 0;
  /// How much instrumentation multiplies time and memory.
  unsigned overhead = 1;
};

/// A program that is ready to run.
struct Solver {
  CommandLine command;
  Allowance allowance = {};
  /// The standard that a C or C++ source was built under.
  std::string dialect = {};
  bool could_sanitize = false;
};

/// The message is the compiler's own.
struct CompileError : std::runtime_error {
  explicit CompileError(const std::string& message, std::string tried = {})
      : std::runtime_error(message), dialect(std::move(tried)) {}

  /// Of several that were tried, the one that got furthest.
  std::string dialect;
};

struct BuildOptions {
  /// What the solver may add to its runtime.
  std::uint64_t memory_bytes = 0;
  bool is_memory_exact = false;
  bool sanitize = false;
};

/// Whether the name is that of a source file or a header.
bool is_source_name(const std::filesystem::path& file);
/// Compiles a source file as a judge would, or takes an executable as it is.
Solver prepare_solver(const std::filesystem::path& file, Workspace& workspace,
                      const BuildOptions& options);
/// A command line that the user typed.
Solver prepare_command(Words words, const BuildOptions& options);

}  // namespace gridproof
