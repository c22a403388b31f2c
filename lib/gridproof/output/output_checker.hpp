#pragma once

#include <vector>

#include "gridproof/instance/read_input.hpp"
#include "gridproof/judge/comparison.hpp"

namespace gridproof::language {

/// How far an input is examined before any output is.
struct Scrutiny {
  /// It must keep all the facts, and not only be readable.
  bool validates = false;
  bool solves = true;
  /// With a bound, rules that need more for the whole input leave the answer unknown.
  std::optional<std::uint64_t> most_steps = {};
};

/// An input of a described problem, against which any number of outputs can be judged.
class OutputChecker {
 public:
  /// Reads and solves all of `input`. The description must outlive the checker.
  OutputChecker(const Description& description, TextReader& input, Scrutiny scrutiny = {});

  [[nodiscard]] bool knows_answer() const { return knows_answer_; }
  /// Of the case that took the most.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  [[nodiscard]] const std::string& expected() const { return expected_; }
  [[nodiscard]] std::size_t output_limit() const { return gridproof::output_limit(expected_); }
  /// Accepts the text of any best route, and under `accept any route` that of any legal one.
  [[nodiscard]] Finding check(std::string_view output, Conventions conventions) const;

 private:
  const Description& description_;
  MemoryBudget memory_;
  std::vector<Instance> instances_;
  std::string expected_;
  bool knows_answer_;
  std::uint64_t steps_ = 0;
};

}  // namespace gridproof::language
