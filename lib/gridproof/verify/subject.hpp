#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridproof/generate/case_source.hpp"
#include "gridproof/judge/comparison.hpp"

namespace gridproof {

/// An input as text, with all that it takes to judge a run on it.
struct Task {
  std::string text;
  std::string expected = {};
  /// Empty if the right output is not known.
  std::function<Finding(std::string_view output)> check = {};
  /// About how many a hand-written search goes through.
  double states = 0;
};

/// How large the inputs of a problem may be.
struct Workload {
  std::int64_t most_cases = 1;
  /// Of one board; 0 if the cells are not written out.
  std::int64_t most_written_cells = 0;
  /// Making and solving even a medium board may take a good part of a second.
  bool is_slow_to_solve = false;
};

/// A problem as `verify` sees it. Threads may share it.
template <class Item>
class Subject {
 public:
  Subject() = default;
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  [[nodiscard]] virtual JudgeFacts judge() const = 0;
  [[nodiscard]] virtual Workload workload() const = 0;
  /// Whether outputs that differ in their values may both be right, as two best routes are.
  [[nodiscard]] virtual bool has_choices() const = 0;

  /// Absent if no valid case came of this index.
  [[nodiscard]] virtual std::optional<Item> make(Series series, std::uint64_t index) const = 0;
  [[nodiscard]] virtual bool is_at_limit(const Item& item) const = 0;
  /// The boards that the first `count` tiny cases exhaust, in words; empty if there are none.
  [[nodiscard]] virtual std::string exhausted_by(std::uint64_t count) const = 0;

  [[nodiscard]] virtual std::string text_of(std::span<const Item> input) const = 0;
  /// Absent unless the judge could send this input, which must outlive the task.
  [[nodiscard]] virtual std::optional<Task> task_for(std::span<const Item> input,
                                                     bool needs_answer) const = 0;
};

}  // namespace gridproof
