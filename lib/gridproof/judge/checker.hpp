#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/core/problem.hpp"
#include "gridproof/judge/comparison.hpp"

namespace gridproof {

/// An input with its right answers, against which any number of outputs can be judged.
class Checker {
 public:
  /// Solves `input`, which must outlive the checker.
  Checker(const Problem& problem, std::span<const Case> input);
  /// Trusts `answers`: for each case, one for each query.
  Checker(const Problem& problem, std::span<const Case> input,
          std::vector<std::vector<Answer>> answers);

  [[nodiscard]] const std::string& expected() const { return expected_; }
  /// The most bytes of output that are worth reading.
  [[nodiscard]] std::size_t output_limit() const;

  /// Accepts any optimal route, any line ends, and spaces or blank lines at the ends.
  [[nodiscard]] Finding check(std::string_view output) const {
    return check(output, {.compare = problem_.judge.compare});
  }
  /// The same under other conventions than those of the problem's judge.
  [[nodiscard]] Finding check(std::string_view output, Conventions conventions) const;
  /// The route that `output` gives for a case, right or wrong; empty if it gives none.
  [[nodiscard]] Route claimed_route(std::string_view output, std::size_t case_index) const;

 private:
  [[nodiscard]] std::string_view expected_of(std::size_t case_index) const;
  std::optional<Finding> judge_route(std::size_t case_index, const Tokens& output,
                                     std::string& right_text) const;

  const Problem& problem_;
  std::span<const Case> input_;
  std::vector<std::vector<Answer>> answers_;
  std::string expected_;
  std::vector<std::size_t> case_starts_;  // Into `expected_`, with its size last.
};

}  // namespace gridproof
