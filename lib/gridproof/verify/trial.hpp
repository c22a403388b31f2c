#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "gridproof/judge/checker.hpp"
#include "gridproof/verify/solver.hpp"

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

struct JudgeLimits {
  /// Absent: 2 s, plus the allowance of the solver's language.
  std::optional<double> seconds = {};
  std::uint64_t memory_bytes = std::uint64_t{512} << 20;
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
  Examiner(const Problem& problem, Solver solver, JudgeLimits limits)
      : problem_(problem), solver_(std::move(solver)), limits_(limits) {}

  Trial examine(const Runner& runner, Input input, Patience patience = Patience::full,
                const std::atomic<bool>* cancel = nullptr);
  /// Runs the solver on a text of its own, and judges the output against `input`.
  Trial examine_text(const Runner& runner, Input input, std::string text);

  /// Whether a judge's test would ask at least this much, so that a right solver must manage it.
  [[nodiscard]] bool is_judge_sized(const Input& input) const;

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] std::uint64_t runs() const { return runs_; }
  /// The wall time of the quickest run, which is what the solver takes to start.
  [[nodiscard]] double startup_seconds() const { return std::min(startup_seconds_.load(), 1.0); }

 private:
  [[nodiscard]] double time_limit(const Input& input, Patience patience) const;
  void complete(const Runner& runner, Trial& trial, Patience patience,
                const std::atomic<bool>* cancel);

  const Problem& problem_;
  Solver solver_;
  JudgeLimits limits_;
  std::atomic<std::uint64_t> runs_ = 0;
  std::atomic<double> startup_seconds_ = 1e9;
};

}  // namespace gridproof
