#pragma once

#include <vector>

#include "gridproof/instance/read_input.hpp"
#include "gridproof/judge/comparison.hpp"

namespace gridproof::language {

/// An input of a described problem, against which any number of outputs can be judged.
class OutputChecker {
 public:
  /// Reads and solves all of `input`. The description must outlive the checker.
  OutputChecker(const Description& description, TextReader& input);

  [[nodiscard]] const std::string& expected() const { return expected_; }
  [[nodiscard]] std::size_t output_limit() const { return gridproof::output_limit(expected_); }
  /// Accepts the text of any best route, and under `accept any route` that of any legal one.
  [[nodiscard]] Finding check(std::string_view output, Conventions conventions) const;

 private:
  const Description& description_;
  MemoryBudget memory_;
  std::vector<Instance> instances_;
  std::string expected_;
};

}  // namespace gridproof::language
