#pragma once

#include "gridproof/verify/subject.hpp"

namespace gridproof {

/// A problem of the catalog. Its cases must be valid.
class BuiltInSubject : public Subject<Case> {
 public:
  BuiltInSubject(const Problem& built_in, std::uint64_t seed)
      : problem(built_in), source(built_in, seed) {}

  [[nodiscard]] JudgeFacts judge() const override { return problem.judge; }
  [[nodiscard]] Workload workload() const override;
  [[nodiscard]] bool has_choices() const override {
    return problem.read_route || problem.same_result;
  }
  [[nodiscard]] std::optional<Case> make(Series series, std::uint64_t index) const override {
    return source.make(series, index);
  }
  [[nodiscard]] bool is_at_limit(const Case& item) const override;
  [[nodiscard]] std::string exhausted_by(std::uint64_t count) const override {
    return source.tiny().describe_first(count);
  }
  [[nodiscard]] std::string text_of(std::span<const Case> input) const override;
  [[nodiscard]] std::optional<Task> task_for(std::span<const Case> input,
                                             bool needs_answer) const override;

  const Problem& problem;
  const CaseSource source;
};

}  // namespace gridproof
