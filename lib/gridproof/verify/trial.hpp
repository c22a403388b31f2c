#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "gridproof/judge/checker.hpp"
#include "gridproof/run/solver.hpp"

namespace gridproof {

/// One input, and what a solver made of it.
struct Trial {
  Input input;
  std::string text = {};
  std::string expected = {};
  Run run = {};
  Finding finding = {};

  [[nodiscard]] bool was_cancelled() const { return run.ending == Ending::cancelled; }
  [[nodiscard]] bool failed() const { return !finding.passed(); }
};

/// Limits that the user has set in place of the judge's. They get no allowance for a slow language.
struct OwnLimits {
  std::optional<double> seconds = {};
  std::optional<std::uint64_t> memory_bytes = {};
};

/// How long a run may take.
enum class Patience {
  /// The judge's limit. Only such a run can convict.
  full,
  /// A fraction of it: enough to tell a hang from a quick answer.
  short_probe,
};

/// Runs a solver on inputs and judges what comes back. Threads may share it, each with its runner.
class Examiner {
 public:
  Examiner(const Problem& problem, Solver solver, OwnLimits limits)
      : problem_(problem), solver_(std::move(solver)), limits_(limits) {}

  Trial examine(Runner& runner, Input input, Patience patience = Patience::full,
                const std::atomic<bool>* cancel = nullptr);
  /// Runs the solver on a text of its own, and judges the output against `input`.
  Trial examine_text(Runner& runner, Input input, std::string text);

  /// The same as `examine`, under limits of the caller's on time and memory.
  Trial examine_within(Runner& runner, Input input, const RunLimits& limits);

  /// The time and memory that the solver gets for `input`, with the allowance of its language.
  [[nodiscard]] RunLimits limits_for(const Input& input, Patience patience = Patience::full) const;

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] std::uint64_t runs() const { return runs_; }
  /// The wall time of the quickest run, which is what the solver takes to start.
  [[nodiscard]] double startup_seconds() const { return std::min(startup_seconds_.load(), 1.0); }

 private:
  void complete(Runner& runner, Trial& trial, RunLimits limits, const std::atomic<bool>* cancel);

  const Problem& problem_;
  Solver solver_;
  OwnLimits limits_;
  std::atomic<std::uint64_t> runs_ = 0;
  std::atomic<double> startup_seconds_ = 1e9;
};

}  // namespace gridproof
