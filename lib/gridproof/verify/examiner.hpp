#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "gridproof/run/solver.hpp"
#include "gridproof/verify/subject.hpp"
#include "gridproof/verify/trial.hpp"

namespace gridproof {

/// Limits that the user has set in place of the judge's. They get no allowance for a slow language.
struct OwnLimits {
  std::optional<double> seconds = {};
  std::optional<std::uint64_t> memory_bytes = {};
};

/// How a run is bounded.
struct Terms {
  /// A fraction of the time, which is enough to tell a hang from a quick answer. It cannot convict.
  bool is_short_probe = false;
  /// In place of all others.
  std::optional<RunLimits> limits = {};
  const std::atomic<bool>* cancel = nullptr;
};
inline constexpr Terms short_probe{.is_short_probe = true};

/// Runs a solver on inputs and judges what comes back. Threads may share it, each with its runner.
class Examiner {
 public:
  /// A `reference` gives the right output in place of the rules.
  Examiner(JudgeFacts judge, Solver solver, OwnLimits limits, std::optional<Solver> reference = {})
      : judge_(judge),
        solver_(std::move(solver)),
        limits_(limits),
        reference_(std::move(reference)) {}

  /// With `has_choices`, a reference must agree with the task's own check, which then stays.
  Attempt examine(Runner& runner, std::optional<Task> task, bool has_choices, const Terms& terms);

  [[nodiscard]] bool has_reference() const { return reference_.has_value(); }
  [[nodiscard]] std::uint64_t runs() const { return runs_; }
  /// The wall time of the quickest run, which is what the solver takes to start.
  [[nodiscard]] double startup_seconds() const { return std::min(startup_seconds_.load(), 1.0); }

 private:
  [[nodiscard]] RunLimits limits_for(const Task& task, const Allowance& allowance) const;
  void ask_reference(Runner& runner, Task& task, bool has_choices, const Terms& terms) const;

  JudgeFacts judge_;
  Solver solver_;
  OwnLimits limits_;
  std::optional<Solver> reference_;
  std::atomic<std::uint64_t> runs_ = 0;
  std::atomic<double> startup_seconds_ = 1e9;
};

/// An examiner at work on one problem, with one runner.
struct Sitting {
  const Subject& subject;
  Examiner& examiner;
  Runner& runner;

  [[nodiscard]] Trial examine(std::vector<Instance> input, const Terms& terms = {}) const {
    const bool has_choices = subject.has_choices();
    Attempt attempt =
        examiner.examine(runner, subject.task_for(input, has_choices || !examiner.has_reference()),
                         has_choices, terms);
    // No fault in making or shrinking an input may be blamed on the solver.
    if (attempt.failed() && !subject.reads_back(input, attempt.text)) {
      attempt = {};
      attempt.run.ending = Ending::cancelled;
    }
    return {std::move(attempt), std::move(input)};
  }
};

}  // namespace gridproof
