#include "gridproof/verify/trial.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/generate/case_source.hpp"

namespace gridproof {
namespace {

std::int64_t total_work(const Input& input) {
  std::int64_t work = 0;
  for (const Case& item : input) work += work_of(item);
  return work;
}

/// About how many states a hand-written search has for each cell.
double states_per_cell(const Problem& problem) {
  const Ruleset& rules = problem.rules;
  const auto keys = rules.keys ? std::ranges::count_if(problem.alphabet->extras, is_upper) : 0;
  return static_cast<double>((rules.turn_cost > 0 ? rules.moves.size() : 1) << keys) *
         (rules.breaks + 1);
}

bool ran_out_of_memory(const Run& run) {
  constexpr std::array signs{"std::bad_alloc", "OutOfMemoryError", "MemoryError"};
  return std::ranges::any_of(
      signs, [&](const char* sign) { return run.errors.find(sign) != std::string::npos; });
}

Finding judge(const Run& run, const Checker& checker, const RunLimits& limits) {
  if (run.ending == Ending::cancelled) return {};
  if (run.succeeded()) return checker.check(run.output);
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

}  // namespace

Trial Examiner::examine(Runner& runner, Input input, Patience patience,
                        const std::atomic<bool>* cancel) {
  Trial trial{std::move(input)};
  trial.text = write_input(problem_, trial.input);
  complete(runner, trial, limits_for(trial.input, patience), cancel);
  return trial;
}

Trial Examiner::examine_text(Runner& runner, Input input, std::string text) {
  Trial trial{std::move(input), std::move(text)};
  complete(runner, trial, limits_for(trial.input, Patience::short_probe), nullptr);
  return trial;
}

Trial Examiner::examine_within(Runner& runner, Input input, const RunLimits& limits) {
  Trial trial{std::move(input)};
  trial.text = write_input(problem_, trial.input);
  complete(runner, trial, limits, nullptr);
  return trial;
}

void Examiner::complete(Runner& runner, Trial& trial, RunLimits limits,
                        const std::atomic<bool>* cancel) {
  const Checker checker(problem_, trial.input);
  limits.output_bytes = checker.output_limit();
  trial.run = runner.run(solver_.command, trial.text, limits, cancel);
  trial.finding = judge(trial.run, checker, limits);
  trial.expected = checker.expected();
  ++runs_;
  // A lost race only makes the estimate a little high.
  if (trial.run.succeeded() && trial.run.wall_seconds < startup_seconds_) {
    startup_seconds_ = trial.run.wall_seconds;
  }
}

RunLimits Examiner::limits_for(const Input& input, Patience patience) const {
  const Allowance& allowance = solver_.allowance;
  const auto cells = static_cast<double>(std::min(total_work(input), most_cells(problem_.limits)));
  const double extra_seconds =
      allowance.seconds +
      std::min(allowance.seconds_per_state * cells * states_per_cell(problem_), 20.0);
  double seconds =
      limits_.seconds.value_or(problem_.judge.seconds + extra_seconds) * allowance.overhead;
  if (patience == Patience::short_probe) {
    const bool has_started = startup_seconds_ < 1e9;
    seconds = std::min(seconds, seconds / 10 + (has_started ? 2 * startup_seconds() : 0.2));
  }
  const std::uint64_t bytes =
      limits_.memory_bytes.value_or(problem_.judge.megabytes * megabyte + allowance.slack_bytes);
  return {seconds, bytes * allowance.overhead + allowance.base_bytes};
}

}  // namespace gridproof
