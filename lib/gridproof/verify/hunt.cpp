#include "gridproof/verify/hunt.hpp"

#include <algorithm>
#include <csignal>
#include <mutex>
#include <utility>

#include "gridproof/core/parallel.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/run/interruption.hpp"
#include "gridproof/verify/confirm.hpp"
#include "gridproof/verify/schedule.hpp"

namespace gridproof {
namespace {

bool is_at_limit(const Limits& limits, const Board& board) {
  return board.rows_per_floor() == limits.rows.most || board.cols() == limits.cols.most;
}

class Hunt {
 public:
  Hunt(Examiner& examiner, const CaseSource& source, Workspace& workspace,
       const HuntOptions& options)
      : examiner_(examiner),
        source_(source),
        options_(options),
        runners_(workspace.runners),
        schedule_(examiner.problem(), options) {}

  HuntResult run() {
    if (!options_.first_input.empty()) {
      Trial trial = examiner_.examine(runners_.front(), options_.first_input);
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
        if (!failure_) confirm_suspect(input);
        if (!failure_ && interruption() == 0) count_as_passed(batch, input);
      }
    } while (!failure_ && !suspects_.empty());

    // A shard, or a run cut short, leaves gaps among the tiny cases.
    const bool has_gaps = options_.shard.count > 1 || interruption() != 0;
    coverage_.cases = schedule_.passed();
    if (!has_gaps)
      coverage_.all_boards = source_.tiny().describe_first(schedule_.passed(Series::tiny));
    return {std::move(failure_), std::move(coverage_)};
  }

 private:
  struct Suspect {
    Batch batch;
    Input input;
  };

  std::optional<Batch> next_batch() {
    const std::lock_guard lock(mutex_);
    // However short the time, a pass must rest on at least one case.
    const bool is_late = stopwatch_.seconds() > options_.seconds && schedule_.passed() > 0;
    if (is_over_ || !suspects_.empty() || is_late || interruption() != 0) return std::nullopt;
    if (options_.on_progress) options_.on_progress(schedule_.passed(), stopwatch_.seconds());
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
    Input input;
    input.reserve(batch.count);
    for (std::uint64_t nth = batch.first; nth < batch.first + batch.count; ++nth) {
      // Shards take whole pairs, so that a small case still follows a big one.
      const std::uint64_t index = batch.series == Series::big_then_small
                                      ? options_.shard.item(nth / 2) * 2 + nth % 2
                                      : options_.shard.item(nth);
      input.push_back(source_.make(batch.series, index));
    }
    const Patience patience =
        input.size() == 1 && input.front().queries.size() == 1 && is_slow_but_right_
            ? Patience::full
            : Patience::short_probe;
    Trial trial = examiner_.examine(runner, std::move(input), patience, &is_over_);

    const std::lock_guard lock(mutex_);
    schedule_.record(batch, stopwatch.seconds(), trial.run.wall_seconds,
                     examiner_.startup_seconds());
    // A container that is short of memory kills whichever run it likes.
    if (is_about_resources(trial.finding.verdict) || trial.run.died_of(SIGKILL)) {
      suspects_.push_back({batch, std::move(trial.input)});
    } else if (trial.failed()) {
      if (!is_over_.exchange(true)) failure_ = std::move(trial);
    } else if (!trial.was_cancelled()) {
      count_as_passed(batch, trial.input);
    }
  }

  void confirm_suspect(const Input& input) {
    Confirmation confirmation = confirm(examiner_, runners_.front(), input);
    failure_ = std::move(confirmation.failure);
    coverage_.slow_batches += confirmation.is_only_slow_together ? 1 : 0;
    is_slow_but_right_ = is_slow_but_right_ || input.size() == 1;
  }

  void count_as_passed(const Batch& batch, const Input& input) {
    schedule_.count_as_passed(batch);
    coverage_.cases_at_limit +=
        static_cast<std::uint64_t>(std::ranges::count_if(input, [&](const Case& item) {
          return is_at_limit(examiner_.problem().limits, item.board);
        }));
  }

  Examiner& examiner_;
  const CaseSource& source_;
  const HuntOptions& options_;
  std::deque<Runner>& runners_;
  const Stopwatch stopwatch_;
  /// Once a probe has proved too short, single cases get the full time at once.
  bool is_slow_but_right_ = false;
  std::atomic<bool> is_over_ = false;

  std::mutex mutex_;  // Guards the rest while the workers run.
  Schedule schedule_;
  Coverage coverage_;
  std::vector<Suspect> suspects_;
  std::optional<Trial> failure_;
};

}  // namespace

HuntResult hunt(Examiner& examiner, const CaseSource& source, Workspace& workspace,
                const HuntOptions& options) {
  return Hunt(examiner, source, workspace, options).run();
}

}  // namespace gridproof
