#include "gridproof/verify/hunt.hpp"

#include <algorithm>
#include <csignal>
#include <mutex>
#include <utility>

#include "gridproof/core/parallel.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/instance/instance.hpp"
#include "gridproof/run/interruption.hpp"
#include "gridproof/verify/confirm.hpp"
#include "gridproof/verify/schedule.hpp"

namespace gridproof {
namespace {

class Hunt {
 public:
  Hunt(const Subject& subject, Examiner& examiner, Workspace& workspace, const HuntOptions& options)
      : subject_(subject),
        examiner_(examiner),
        options_(options),
        runners_(workspace.runners),
        schedule_(subject.workload(), options) {}

  HuntResult run(const std::vector<Instance>& first_input) {
    if (!first_input.empty()) {
      Trial trial = sitting(runners_.front()).examine(first_input);
      if (is_about_resources(trial.finding.verdict)) {
        confirm_suspect(trial.input);
      } else if (trial.failed()) {
        failure_ = std::move(trial);
      }
      if (failure_) return {std::move(failure_), {}};
    }
    do {
      suspects_.clear();
      in_parallel(static_cast<unsigned>(runners_.size()),
                  [this](unsigned job) { work(runners_[job]); });
      for (const auto& [batch, input] : suspects_) {
        if (failure_) break;
        const bool is_checked = confirm_suspect(input);
        if (failure_ || interruption() != 0) continue;
        is_checked ? count_as_passed(batch, input) : count_as_unchecked(batch, input);
      }
    } while (!failure_ && !suspects_.empty());

    // A shard, or a run cut short, leaves gaps among the tiny cases.
    const bool has_gaps = options_.shard.count > 1 || interruption() != 0 || has_unchecked_tiny_;
    if (!has_gaps) {
      coverage_.all_boards = subject_.source.tiny().describe_first(schedule_.passed(Series::tiny));
    }
    return {std::move(failure_), std::move(coverage_)};
  }

 private:
  struct Suspect {
    Batch batch;
    std::vector<Instance> input;
  };

  Sitting sitting(Runner& runner) { return {subject_, examiner_, runner}; }

  std::optional<Batch> next_batch() {
    const std::lock_guard lock(mutex_);
    // However short the time, a pass must rest on at least one case, if there is one to be had.
    constexpr double grace_seconds = 10;
    const bool is_late =
        stopwatch_.seconds() > options_.seconds + (coverage_.cases > 0 ? 0 : grace_seconds);
    if (is_over_ || !suspects_.empty() || is_late || interruption() != 0) return std::nullopt;
    if (options_.on_progress) options_.on_progress(coverage_.cases, stopwatch_.seconds());
    return schedule_.take();
  }

  void work(Runner& runner) {
    try {
      while (const auto batch = next_batch()) run_batch(runner, *batch);
    } catch (...) {
      is_over_ = true;
      throw;
    }
  }

  void run_batch(Runner& runner, const Batch& batch) {
    const Stopwatch stopwatch;
    std::vector<Instance> input;
    input.reserve(batch.count);
    for (std::uint64_t nth = batch.first; nth < batch.first + batch.count && !is_over_; ++nth) {
      // Shards take whole pairs, so that a small case still follows a big one.
      const std::uint64_t index = batch.series == Series::big_then_small
                                      ? options_.shard.item(nth / 2) * 2 + nth % 2
                                      : options_.shard.item(nth);
      if (auto item = subject_.source.make(batch.series, index)) input.push_back(std::move(*item));
    }
    Trial trial;
    trial.run.ending = Ending::cancelled;
    if (!input.empty() && !is_over_) {
      const bool is_single = input.size() == 1 && input.front().queries.size() <= 1;
      trial = sitting(runner).examine(
          std::move(input),
          {.is_short_probe = !(is_single && is_slow_but_right_), .cancel = &is_over_});
    }

    const std::lock_guard lock(mutex_);
    schedule_.record(batch, stopwatch.seconds(), trial.run.wall_seconds,
                     examiner_.startup_seconds());
    // A container that is short of memory kills whichever run it likes.
    if (is_about_resources(trial.finding.verdict) ||
        (trial.run.died_of(SIGKILL) && !trial.is_unchecked)) {
      suspects_.push_back({batch, std::move(trial.input)});
    } else if (trial.failed()) {
      if (!is_over_.exchange(true)) failure_ = std::move(trial);
    } else if (trial.is_unchecked && !trial.was_cancelled()) {
      count_as_unchecked(batch, trial.input);
    } else if (!trial.was_cancelled()) {
      count_as_passed(batch, trial.input);
    } else if (batch.series == Series::tiny && !trial.input.empty()) {
      has_unchecked_tiny_ = true;
    }
  }

  /// False if the right output was not known.
  bool confirm_suspect(const std::vector<Instance>& input) {
    Confirmation confirmation = confirm(sitting(runners_.front()), input);
    failure_ = std::move(confirmation.failure);
    coverage_.slow_batches += confirmation.is_only_slow_together ? 1 : 0;
    is_slow_but_right_ = is_slow_but_right_ || input.size() == 1;
    return !confirmation.is_unchecked;
  }

  void count_as_unchecked(const Batch& batch, const std::vector<Instance>& input) {
    coverage_.unchecked += input.size();
    has_unchecked_tiny_ = has_unchecked_tiny_ || batch.series == Series::tiny;
  }

  void count_as_passed(const Batch& batch, const std::vector<Instance>& input) {
    schedule_.count_as_passed(batch);
    coverage_.cases += input.size();
    coverage_.cases_at_limit += static_cast<std::uint64_t>(std::ranges::count_if(
        input, [&](const Instance& item) { return subject_.source.is_at_limit(item); }));
  }

  const Subject& subject_;
  Examiner& examiner_;
  const HuntOptions& options_;
  std::deque<Runner>& runners_;
  const Stopwatch stopwatch_;
  /// Once a probe has proved too short, single cases get the full time at once.
  bool is_slow_but_right_ = false;
  std::atomic<bool> is_over_ = false;

  std::mutex mutex_;  // Guards the rest while the workers run.
  Schedule schedule_;
  Coverage coverage_;
  bool has_unchecked_tiny_ = false;
  std::vector<Suspect> suspects_;
  std::optional<Trial> failure_;
};

}  // namespace

HuntResult hunt(const Subject& subject, Examiner& examiner, Workspace& workspace,
                const HuntOptions& options, const std::vector<Instance>& first_input) {
  return Hunt(subject, examiner, workspace, options).run(first_input);
}

}  // namespace gridproof
