#include "gridproof/verify/examiner.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

bool ran_out_of_memory(const Run& run) {
  constexpr std::array signs{"std::bad_alloc", "OutOfMemoryError", "MemoryError"};
  return std::ranges::any_of(
      signs, [&](const char* sign) { return run.errors.find(sign) != std::string::npos; });
}

constexpr std::size_t most_unknown_output = std::size_t{256} << 20U;

/// Why a run did not end well.
Finding fault_of(const Run& run, const RunLimits& limits) {
  if (run.ending == Ending::cancelled || run.succeeded()) return {};
  if (run.ending == Ending::out_of_time) {
    return {Verdict::time_limit, formatted("no answer within {:.3g} s", limits.cpu_seconds)};
  }
  if (run.ending == Ending::too_much_output) {
    return {Verdict::output_limit,
            formatted("more than {} MB of output", limits.output_bytes >> 20U)};
  }
  if (run.ending == Ending::out_of_memory || ran_out_of_memory(run)) {
    return {Verdict::memory_limit, "more memory than the limit allows"};
  }
  if (run.ending == Ending::exited) {
    return {Verdict::runtime_error, formatted("exit code {}", run.code)};
  }
  return {Verdict::runtime_error,
          formatted("killed by signal {} ({})", run.code,
                    sigdescr_np(run.code) != nullptr ? sigdescr_np(run.code) : "unknown")};
}

Finding compare_with(std::string_view output, const std::string& right, Compare compare) {
  Comparison comparison(output, right, {compare});
  const std::optional<Finding> difference = comparison.expect(0, right);
  Finding finding = difference ? *difference : comparison.finish();
  // Another program's output does not say where its cases end.
  if (constexpr std::string_view first = "case 1, "; finding.message.starts_with(first)) {
    finding.message.erase(0, first.size());
  }
  return finding;
}

[[noreturn]] void refuse_reference(const Finding& finding, const std::string& input) {
  constexpr std::size_t longest = 2000;
  throw Refusal(formatted("the reference failed ({}) on this input:\n{}{}", finding.message,
                          trim_right(input.substr(0, longest)), input.size() > longest ? "…" : ""));
}

}  // namespace

Attempt Examiner::examine(Runner& runner, std::optional<Task> task, bool has_choices,
                          const Terms& terms) {
  Attempt attempt;
  if (!task) {
    attempt.run.ending = Ending::cancelled;
    return attempt;
  }
  if (reference_) ask_reference(runner, *task, has_choices, terms);
  attempt.limits = limits_for(*task, solver_.allowance);
  attempt.is_unchecked = !task->check;
  RunLimits limits = terms.limits.value_or(attempt.limits);
  if (terms.is_short_probe) {
    const bool has_started = startup_seconds_ < 1e9;
    limits.cpu_seconds = std::min(
        limits.cpu_seconds, limits.cpu_seconds / 10 + (has_started ? 2 * startup_seconds() : 0.2));
  }
  limits.output_bytes = attempt.is_unchecked ? most_unknown_output : output_limit(task->expected);

  const Run& run = attempt.run = runner.run(solver_.command, task->text, limits, terms.cancel);
  attempt.finding =
      run.succeeded() && task->check ? task->check(run.output) : fault_of(run, limits);
  // An input that is too hard for the reference may be too hard for any solver.
  if (attempt.is_unchecked &&
      (is_about_resources(attempt.finding.verdict) || run.died_of(SIGKILL))) {
    attempt.finding = {};
  }
  attempt.text = std::move(task->text);
  attempt.expected = std::move(task->expected);
  ++runs_;
  // A lost race only makes the estimate a little high.
  if (run.succeeded() && run.wall_seconds < startup_seconds_) startup_seconds_ = run.wall_seconds;
  return attempt;
}

void Examiner::ask_reference(Runner& runner, Task& task, bool has_choices,
                             const Terms& terms) const {
  const Solver& reference = reference_.value();
  RunLimits limits = limits_for(task, reference.allowance);
  // A brute force is slow on large boards, and waiting for it would use up the hunt.
  limits.cpu_seconds = std::min(limits.cpu_seconds, 1 + reference.allowance.seconds);
  limits.output_bytes = most_unknown_output;
  Run run = runner.run(reference.command, task.text, limits, terms.cancel);
  const Finding fault = fault_of(run, limits);
  if (run.ending == Ending::cancelled || is_about_resources(fault.verdict) ||
      run.died_of(SIGKILL)) {
    task.check = {};
    return;
  }
  if (!fault.passed()) refuse_reference(fault, task.text);
  if (has_choices) {
    const Finding finding = task.check ? task.check(run.output) : Finding{};
    if (!finding.passed()) refuse_reference(finding, task.text);
    return;
  }
  task.expected = std::move(run.output);
  task.check = [right = task.expected, this](std::string_view output) {
    return compare_with(output, right, judge_.compare);
  };
}

RunLimits Examiner::limits_for(const Task& task, const Allowance& allowance) const {
  const double extra_seconds =
      allowance.seconds + std::min(allowance.seconds_per_state * task.states, 20.0);
  const std::uint64_t bytes =
      limits_.memory_bytes.value_or(judge_.megabytes * megabyte + allowance.slack_bytes);
  return {limits_.seconds.value_or(judge_.seconds + extra_seconds) * allowance.overhead,
          bytes * allowance.overhead + allowance.base_bytes};
}

}  // namespace gridproof
