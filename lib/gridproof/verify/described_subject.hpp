#pragma once

#include "gridproof/synthesis/instance_source.hpp"
#include "gridproof/verify/subject.hpp"

namespace gridproof {

/// A problem from a `.problem` file. Each input is read back from its text and held against the
/// facts, so no fault in making or shrinking it can reach the solver.
class DescribedSubject : public Subject<language::Instance> {
 public:
  /// The rules get `most_steps` for an input. Beyond that its answer stays unknown.
  DescribedSubject(const language::Description& described, std::uint64_t seed,
                   std::uint64_t most_steps)
      : description(described), source(described, seed, {}, most_steps), most_steps_(most_steps) {}

  [[nodiscard]] JudgeFacts judge() const override { return description.judge; }
  [[nodiscard]] Workload workload() const override;
  [[nodiscard]] bool has_choices() const override;
  [[nodiscard]] std::optional<language::Instance> make(Series series,
                                                       std::uint64_t index) const override {
    return source.make(series, index);
  }
  [[nodiscard]] bool is_at_limit(const language::Instance& item) const override {
    return source.is_at_limit(item);
  }
  [[nodiscard]] std::string exhausted_by(std::uint64_t /*count*/) const override { return ""; }
  [[nodiscard]] std::string text_of(std::span<const language::Instance> input) const override;
  [[nodiscard]] std::optional<Task> task_for(std::span<const language::Instance> input,
                                             bool needs_answer) const override;

  const language::Description& description;
  const language::InstanceSource source;

 private:
  std::uint64_t most_steps_;
};

}  // namespace gridproof
