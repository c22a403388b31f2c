#include "gridproof/verify/hunt.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "gridproof/core/parallel.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/verify/interruption.hpp"
#include "gridproof/verify/schedule.hpp"

namespace gridproof {
namespace {

/// Smaller inputs that hold the same queries. Neighbours stay in pairs for as long as possible, as
/// a fault may need the case before.
std::vector<Input> split(const Input& input) {
  const std::size_t count = input.size() > 1 ? input.size() : input.front().queries.size();
  const std::size_t step = count == 2 ? 1 : std::max<std::size_t>(2, (count + 7) / 8);
  std::vector<Input> parts;
  for (std::size_t first = 0; first < count; first += step) {
    const auto part_of = [&]<class Items>(const Items& items) {
      const auto part = std::span(items).subspan(first, std::min(step, count - first));
      return Items(part.begin(), part.end());
    };
    parts.push_back(input.size() > 1
                        ? part_of(input)
                        : Input{{input.front().board, part_of(input.front().queries)}});
  }
  return parts;
}

class Hunt {
 public:
  Hunt(Examiner& examiner, const CaseSource& source, const Workspace& workspace,
       const HuntOptions& options)
      : examiner_(examiner),
        source_(source),
        options_(options),
        schedule_(examiner.problem(), options) {
    for (unsigned slot = 0; slot < options.jobs; ++slot) runners_.emplace_back(workspace, slot);
  }

  HuntResult run() {
    if (!options_.first_input.empty()) {
      Trial trial = examiner_.examine(runners_.front(), options_.first_input);
      if (is_about_resources(trial.finding.verdict)) {
        failure_ = confirm(trial.input);
      } else if (trial.failed()) {
        failure_ = std::move(trial);
      }
      if (failure_) return {std::move(failure_), {}};
    }
    do {
      suspects_.clear();
      in_parallel(options_.jobs, [this](unsigned job) { work(runners_[job]); });
      for (const auto& [batch, input] : suspects_) {
        if (!failure_) failure_ = confirm(input);
        if (!failure_ && interruption() == 0) schedule_.count_as_passed(batch);
      }
    } while (!failure_ && !suspects_.empty());

    // A shard, or a run cut short, leaves gaps among the tiny cases.
    const bool has_gaps = options_.shard.count > 1 || interruption() != 0;
    return {std::move(failure_),
            {schedule_.passed(), schedule_.passed(Series::limit), source_.tiny().symbols(),
             has_gaps ? 0 : source_.tiny().cells_covered_by(schedule_.passed(Series::tiny))}};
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

  void work(const Runner& runner) {
    try {
      while (const auto batch = next_batch()) run_batch(runner, *batch);
    } catch (...) {
      is_over_ = true;
      throw;
    }
  }

  void run_batch(const Runner& runner, const Batch& batch) {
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
    if (is_about_resources(trial.finding.verdict)) {
      suspects_.push_back({batch, std::move(trial.input)});
    } else if (trial.failed()) {
      if (!is_over_.exchange(true)) failure_ = std::move(trial);
    } else if (!trial.was_cancelled()) {
      schedule_.count_as_passed(batch);
    }
  }

  /// Runs an input that ran out of something again, alone and in judge-sized parts.
  std::optional<Trial> confirm(const Input& input) {
    if (examiner_.is_judge_sized(input)) {
      Trial trial = examiner_.examine(runners_.front(), input);
      if (trial.failed()) return trial;
      is_slow_but_right_ = true;
      return std::nullopt;
    }
    for (const Input& part : split(input)) {
      if (interruption() != 0) break;
      if (!examiner_.is_judge_sized(part)) {
        Trial probe = examiner_.examine(runners_.front(), part, Patience::short_probe);
        if (!probe.failed()) continue;
        if (!is_about_resources(probe.finding.verdict)) return probe;
      }
      if (auto failure = confirm(part)) return failure;
    }
    return std::nullopt;
  }

  Examiner& examiner_;
  const CaseSource& source_;
  const HuntOptions& options_;
  std::vector<Runner> runners_;
  const Stopwatch stopwatch_;
  /// Once a probe has proved too short, single cases get the full time at once.
  bool is_slow_but_right_ = false;
  std::atomic<bool> is_over_ = false;

  std::mutex mutex_;  // Guards the rest while the workers run.
  Schedule schedule_;
  std::vector<Suspect> suspects_;
  std::optional<Trial> failure_;
};

}  // namespace

HuntResult hunt(Examiner& examiner, const CaseSource& source, const Workspace& workspace,
                const HuntOptions& options) {
  return Hunt(examiner, source, workspace, options).run();
}

}  // namespace gridproof
