#include "gridproof/verify/causes.hpp"

#include <algorithm>

namespace gridproof {
namespace {

constexpr std::size_t most_parts = 10;

struct Inquiry {
  const Sitting& sitting;
  const Trial& failure;

  [[nodiscard]] bool varies() const {
    for (int run = 0; run < 3; ++run) {
      const Trial again = sitting.examine(failure.input);
      const bool is_comparable = !again.was_cancelled() &&
                                 again.is_unchecked == failure.is_unchecked &&
                                 !is_about_resources(again.finding.verdict);
      if (is_comparable && (again.run.output != failure.run.output ||
                            again.finding.verdict != failure.finding.verdict)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool each_case_passes_alone() const {
    return failure.input.size() > 1 && failure.input.size() <= most_parts &&
           std::ranges::all_of(failure.input, [&](const Instance& item) { return passes(item); });
  }

  [[nodiscard]] bool each_query_passes_alone() const {
    const Instance& item = failure.input.front();
    return failure.input.size() == 1 && item.queries.size() > 1 &&
           item.queries.size() <= most_parts &&
           std::ranges::all_of(item.queries, [&](const auto& query) {
             Instance alone = item;
             alone.queries = {query};
             return passes(alone);
           });
  }

  [[nodiscard]] bool has_swapped_axes() const {
    // A reference would be given the swapped text too.
    if (failure.input.size() > 1 || sitting.examiner.has_reference()) return false;
    const std::vector<Task> tasks = sitting.subject.swapped_tasks(failure.input.front());
    for (std::size_t way = 0; way < tasks.size(); ++way) {
      if (passes(tasks[way]) && mends_others(way)) return true;
    }
    return false;
  }

  /// On one board a swap may help by chance. It must mend three more, and spoil none on the way.
  [[nodiscard]] bool mends_others(std::size_t way) const {
    int mended = 0;
    for (std::uint64_t index = 0; index < 30 && (mended < 3 || index < 10); ++index) {
      const std::optional<Instance> item = sitting.subject.source.make(Series::small, index);
      const std::vector<Task> tasks =
          item ? sitting.subject.swapped_tasks(*item) : std::vector<Task>();
      if (tasks.empty()) continue;
      if (!passes(tasks[way])) return false;
      if (mended < 3 && !passes(*item)) ++mended;
    }
    return mended == 3;
  }

  [[nodiscard]] bool passes(const Instance& item) const {
    return is_pass(sitting.examine({item}, short_probe));
  }
  [[nodiscard]] bool passes(const Task& task) const {
    return is_pass(sitting.examiner.examine(sitting.runner, task, true, short_probe));
  }
  static bool is_pass(const Attempt& attempt) {
    return attempt.run.succeeded() && !attempt.failed() && !attempt.is_unchecked;
  }
};

}  // namespace

std::vector<std::string> find_causes(const Sitting& sitting, const Trial& failure) {
  if (failure.finding.verdict == Verdict::presentation_error) return {};
  const Inquiry inquiry{sitting, failure};
  if (!is_about_resources(failure.finding.verdict) && inquiry.varies()) {
    return {
        "The output differs from run to run: look for uninitialised memory or a read out of "
        "bounds."};
  }
  std::vector<std::string> causes;
  if (inquiry.each_case_passes_alone()) {
    causes.emplace_back(
        "It passes when this case runs alone: look at the loop over the cases, and at what it "
        "resets.");
  }
  if (inquiry.each_query_passes_alone()) {
    causes.emplace_back(
        "It passes when this query runs alone: look at the loop over the queries, and at what it "
        "resets.");
  }
  if (!is_about_resources(failure.finding.verdict) && inquiry.has_swapped_axes()) {
    causes.emplace_back("It matches with rows and columns swapped.");
  }
  return causes;
}

}  // namespace gridproof
