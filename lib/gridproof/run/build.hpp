#pragma once

#include "gridproof/run/solver.hpp"

namespace gridproof {

/// A static C++ program that does nothing is resident in about half of this.
inline constexpr Allowance native_allowance{.base_bytes = 4 * megabyte};
inline constexpr Allowance interpreter_allowance{.seconds = 0.5,
                                                 .seconds_per_state = 8e-6,
                                                 .base_bytes = 16 * megabyte,
                                                 .slack_bytes = 64 * megabyte};

/// One source file on its way to being a solver.
struct Build {
  std::filesystem::path source;
  Workspace& workspace;
  BuildOptions options;

  /// Without a byte-order mark.
  [[nodiscard]] std::string source_text() const;
  /// A path that outlasts the run that writes to it.
  [[nodiscard]] std::string product(std::string_view name) const {
    return workspace.folder.path() / name;
  }
  /// Runs a compiler, on the runner of `job`.
  [[nodiscard]] Run attempt(Words command, unsigned job = 0) const;
  /// Throws a CompileError, or a Refusal if the fault is not the source's: when the disk is full,
  /// or `self_test`, a command that any working compiler can run, fails too.
  [[noreturn]] void fail(const Run& run, const Words& self_test, std::string dialect = {}) const;
  /// Throws a Refusal unless `self_test` succeeds.
  void require_working(const Words& self_test) const;
};

/// One for each language.
Solver build_cpp(const Build& build);
Solver build_c(const Build& build);
Solver build_java(const Build& build);
Solver build_python(const Build& build);
Solver build_rust(const Build& build);
Solver build_go(const Build& build);

}  // namespace gridproof
