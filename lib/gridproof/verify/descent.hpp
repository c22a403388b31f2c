#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "gridproof/core/stopwatch.hpp"
#include "gridproof/run/interruption.hpp"
#include "gridproof/verify/confirm.hpp"

namespace gridproof {

/// Orders inputs from the simplest. A shrinker only ever steps down, so it cannot go in circles.
using Complexity = std::array<std::int64_t, 6>;

template <class Items>
Items without(Items items, int first, int count) {
  items.erase(items.begin() + first, items.begin() + first + count);
  return items;
}

/// What every shrinker does, whatever its edits: it keeps the simplest input that fails as the
/// first one did. It takes a few seconds at most, or a few hundred starts of a slow solver.
class Descent {
 public:
  using Items = std::vector<Instance>;
  using Measure = std::function<Complexity(const Items&)>;
  using OnProgress = std::function<void(const Items&)>;

  Descent(const Sitting& sitting, Trial failure, Measure measure, OnProgress on_progress)
      : sitting_(sitting),
        measure_(std::move(measure)),
        on_progress_(std::move(on_progress)),
        verdict_(failure.finding.verdict),
        best_(std::move(failure)),
        complexity_(measure_(best_.input)) {
    if (verdict_ == Verdict::time_limit || verdict_ == Verdict::memory_limit) original_ = best_;
  }

  [[nodiscard]] const Items& input() const { return best_.input; }

  [[nodiscard]] bool is_out_of_time() const {
    const double allowed = std::clamp(250 * sitting_.examiner.startup_seconds(), 3.0, 15.0);
    return stopwatch_.seconds() > (is_about_resources(verdict_) ? 3 : allowed) ||
           interruption() != 0;
  }

  /// Keeps the input if it is simpler and fails alike.
  bool attempt(Items input) {
    const Complexity simpler = measure_(input);
    if (is_out_of_time() || input.empty() || !(simpler < complexity_)) return false;
    if (!tried_.insert(std::hash<std::string>()(sitting_.subject.text_of(input))).second) {
      return false;
    }
    const bool is_quick = verdict_ == Verdict::time_limit || best_.run.wall_seconds < 0.1;
    Trial trial = sitting_.examine(std::move(input), {.is_short_probe = is_quick});
    if (trial.finding.verdict != verdict_) return false;
    best_ = std::move(trial);
    complexity_ = simpler;
    if (is_about_resources(verdict_)) history_.push_back(best_.input);
    if (on_progress_) on_progress_(best_.input);
    return true;
  }

  /// Offers `remove(first, count)` ever shorter runs of the `size()` items, from the last.
  template <class SizeNow, class Remove>
  void in_chunks(SizeNow size, Remove remove) {
    for (int chunk = size(); chunk > 0 && !is_out_of_time();
         chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
      for (int end = size(); end > 0 && !is_out_of_time(); end = std::min(end - chunk, size())) {
        remove(std::max(end - chunk, 0), std::min(chunk, end));
      }
    }
  }

  /// Drops cases and applies the edits, each to a case's index, until none helps. The cheap, large
  /// gains of `cut` come before those of `simplify`.
  void edit_until_stuck(const std::function<void(std::size_t)>& cut,
                        const std::function<void(std::size_t)>& simplify) {
    for (Complexity before{}; before != complexity_ && !is_out_of_time();) {
      before = complexity_;
      drop_cases();
      for (std::size_t index = 0; index < input().size(); ++index) cut(index);
      if (before != complexity_) continue;
      for (std::size_t index = 0; index < input().size(); ++index) simplify(index);
    }
  }

  /// Editing stops where no single edit helps, but a quite different, smaller board may fail too.
  /// This tries batches of such boards for a moment, or until `next` sets its argument to true.
  bool try_others(std::int64_t cells,
                  const std::function<std::optional<Instance>(bool& is_last)>& next) {
    if (is_about_resources(verdict_) || input().size() > 1) return false;
    const std::int64_t batch_size =
        std::min(sitting_.subject.workload().most_cases, 1 + 4000 / cells);
    const double allowed = 0.4 + 12 * sitting_.examiner.startup_seconds();
    bool is_last = false;
    for (const Stopwatch stopwatch;
         !is_last && stopwatch.seconds() < allowed && !is_out_of_time();) {
      Items batch;
      for (std::int64_t tries = 0; tries < batch_size && !is_last && stopwatch.seconds() < allowed;
           ++tries) {
        if (auto item = next(is_last)) batch.push_back(std::move(*item));
      }
      if (!batch.empty() && attempt_any_of(batch)) return true;
    }
    return false;
  }

  /// Shrinking went by a short probe. This is the simplest step that also breaks the real limit.
  Trial finish() && {
    if (!original_) return std::move(best_);
    for (std::size_t back = 1; back <= history_.size() && interruption() == 0; back *= 2) {
      auto failure = confirm(sitting_, history_[history_.size() - back]).failure;
      if (failure && failure->finding.verdict == verdict_) return std::move(*failure);
    }
    return std::move(*original_);
  }

 private:
  void drop_cases() {
    const std::size_t culprit = std::min(best_.finding.case_index, input().size() - 1);
    const auto after_culprit = input().begin() + static_cast<std::ptrdiff_t>(culprit) + 1;
    if (attempt({after_culprit - 1, after_culprit}) ||
        (culprit > 0 && attempt({after_culprit - 2, after_culprit}))) {
      return;
    }
    in_chunks([&] { return static_cast<int>(input().size()); },
              [&](int first, int count) { attempt(without(input(), first, count)); });
  }

  bool attempt_any_of(const Items& batch) {
    if (batch.size() == 1) return attempt(batch);
    const Trial trial = sitting_.examine(batch, short_probe);
    if (trial.finding.verdict != verdict_) return false;
    // Neither a crash nor the output of a reference says which case is at fault.
    if (verdict_ != Verdict::runtime_error && !sitting_.examiner.has_reference()) {
      return attempt({batch.at(trial.finding.case_index)});
    }
    const auto middle = batch.begin() + std::ssize(batch) / 2;
    return attempt_any_of({batch.begin(), middle}) || attempt_any_of({middle, batch.end()});
  }

  Sitting sitting_;
  Measure measure_;
  OnProgress on_progress_;
  Stopwatch stopwatch_;
  Verdict verdict_;
  Trial best_;
  Complexity complexity_;
  std::optional<Trial> original_;
  std::set<std::size_t> tried_;
  std::vector<Items> history_;
};

}  // namespace gridproof
