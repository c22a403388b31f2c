#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "gridproof/verify/runner.hpp"

namespace gridproof {

/// A program that is ready to run, with the allowances that its language needs.
struct Solver {
  std::vector<std::string> command;
  /// A judge gives slow languages more time on large boards.
  double extra_seconds_per_state = 0;
  /// What the runtime takes beyond the program's own data.
  std::uint64_t extra_memory_bytes = 0;
  /// How much instrumentation multiplies time and memory.
  unsigned overhead = 1;
  bool could_sanitize = false;
};

/// The message is the compiler's own.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct BuildOptions {
  std::uint64_t memory_bytes = 0;
  bool sanitize = false;
};

/// Compiles a source file as a judge would, or takes an executable as it is.
Solver prepare_solver(const std::filesystem::path& file, const Runner& runner,
                      const BuildOptions& options);

/// A command line. Words that name files get their full paths, as the solver runs elsewhere.
Solver prepare_command(std::vector<std::string> words);

}  // namespace gridproof
