#include "gridproof/verify/confirm.hpp"

#include <algorithm>
#include <span>

#include "gridproof/instance/instance.hpp"
#include "gridproof/run/interruption.hpp"

namespace gridproof {
namespace {

constexpr unsigned margin = 10;

/// An input's parts are its cases, or the queries of its only case.
std::size_t part_count(const std::vector<Instance>& input) {
  return input.size() > 1 ? input.size() : std::max<std::size_t>(input.front().queries.size(), 1);
}

template <class Items>
Items some_of(const Items& items, std::size_t first, std::size_t count) {
  const auto some = std::span(items).subspan(first, std::min(count, items.size() - first));
  return {some.begin(), some.end()};
}

std::vector<Instance> parts_of(const std::vector<Instance>& input, std::size_t first,
                               std::size_t count) {
  if (input.size() > 1) return some_of(input, first, count);
  std::vector<Instance> part = input;
  if (!part.front().queries.empty()) {
    part.front().queries = some_of(input.front().queries, first, count);
  }
  return part;
}

class Confirmer {
 public:
  explicit Confirmer(const Sitting& sitting) : sitting_(sitting) {}

  Confirmation run(const std::vector<Instance>& input) && {
    std::optional<Trial> failure = search(input);
    return {std::move(failure), is_only_slow_together_, is_unchecked_};
  }

 private:
  Trial examine(std::vector<Instance> input, const Terms& terms = {}) {
    Trial trial = sitting_.examine(std::move(input), terms);
    is_unchecked_ = is_unchecked_ || trial.is_unchecked || trial.was_cancelled();
    return trial;
  }

  std::optional<Trial> search(const std::vector<Instance>& input) {
    const std::size_t count = part_count(input);
    if (count <= 1) return if_failed(examine(input));

    const std::size_t step = (count + 7) / 8;
    bool has_slow_part = false;
    for (std::size_t first = 0; first < count && interruption() == 0; first += step) {
      const std::vector<Instance> part = parts_of(input, first, step);
      Trial probe = examine(part, short_probe);
      if (!probe.failed()) continue;
      if (!is_about_resources(probe.finding.verdict)) return probe;
      if (auto failure = search(part)) return failure;
      has_slow_part = true;
    }
    if (has_slow_part) return std::nullopt;

    // No part explains it, so the fault may need what earlier ones leave behind.
    for (std::size_t length = 1; length < count && interruption() == 0;) {
      length = std::min(length + (length + 2) / 3, count);
      Trial trial = examine(parts_of(input, 0, length));
      if (trial.failed()) return judge_together(std::move(trial));
    }
    return std::nullopt;
  }

  std::optional<Trial> judge_together(Trial trial) {
    const Verdict verdict = trial.finding.verdict;
    if (verdict != Verdict::time_limit && verdict != Verdict::memory_limit) return trial;
    const RunLimits limits = trial.limits;
    RunLimits needed{0, 0};
    const auto is_within = [&](unsigned times) {
      return verdict == Verdict::time_limit ? needed.cpu_seconds <= times * limits.cpu_seconds
                                            : needed.memory_bytes <= times * limits.memory_bytes;
    };
    for (std::size_t part = 0; part < part_count(trial.input) && is_within(margin); ++part) {
      Trial alone = examine(parts_of(trial.input, part, 1));
      if (alone.was_cancelled()) return std::nullopt;
      if (alone.failed()) return search(alone.input);
      needed.cpu_seconds += margin * std::max(alone.run.cpu_seconds, alone.run.wall_seconds);
      needed.memory_bytes += margin * std::max(alone.run.peak_bytes, megabyte);
    }
    if (is_within(1)) return trial;
    if (is_within(margin)) {
      // Only the limit itself counts here. A JVM keeps its heap, however much is allowed.
      const bool is_time = verdict == Verdict::time_limit;
      const RunLimits wider{is_time ? needed.cpu_seconds : limits.cpu_seconds,
                            is_time ? limits.memory_bytes : needed.memory_bytes};
      const Ending ending = examine(trial.input, {.limits = wider}).run.ending;
      if (ending == (is_time ? Ending::out_of_time : Ending::out_of_memory)) return trial;
    }
    is_only_slow_together_ = true;
    return std::nullopt;
  }

  static std::optional<Trial> if_failed(Trial trial) {
    return trial.failed() ? std::optional(std::move(trial)) : std::nullopt;
  }

  const Sitting& sitting_;
  bool is_only_slow_together_ = false;
  bool is_unchecked_ = false;
};

}  // namespace

Confirmation confirm(const Sitting& sitting, const std::vector<Instance>& input) {
  return Confirmer(sitting).run(input);
}

}  // namespace gridproof
