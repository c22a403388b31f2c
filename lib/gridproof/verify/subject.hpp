#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridproof/judge/comparison.hpp"
#include "gridproof/synthesis/instance_source.hpp"

namespace gridproof {

using language::Instance;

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
class Subject {
 public:
  /// The rules get `most_steps` for an input. Beyond that its answer stays unknown.
  Subject(const language::Description& described, std::uint64_t seed, std::uint64_t most_steps)
      : description(described), source(described, seed, {}, most_steps), most_steps_(most_steps) {}

  [[nodiscard]] Workload workload() const;
  /// Whether outputs that differ in their values may both be right, as two best routes are.
  [[nodiscard]] bool has_choices() const;
  [[nodiscard]] std::uint64_t most_steps() const { return most_steps_; }

  [[nodiscard]] std::string text_of(std::span<const Instance> input) const;
  /// Absent unless the judge could send this input.
  [[nodiscard]] std::optional<Task> task_for(std::span<const Instance> input,
                                             bool needs_answer) const;
  /// Whether the text of `input`, read afresh, is that many cases and keeps all the facts.
  [[nodiscard]] bool reads_back(std::span<const Instance> input, std::string_view text) const;
  /// Solves one case of `input` again on its explicit graph, as is due before a solver is accused.
  void confirm(std::vector<Instance> input, std::size_t case_index) const;
  /// The task of one case for each way of mixing up rows and columns, in a fixed order. Empty if
  /// its answer is not known.
  [[nodiscard]] std::vector<Task> swapped_tasks(const Instance& item) const;

  const language::Description& description;
  const language::InstanceSource source;

 private:
  std::uint64_t most_steps_;
};

}  // namespace gridproof
