#pragma once

#include <vector>

#include "gridproof/judge/comparison.hpp"
#include "gridproof/run/run.hpp"
#include "gridproof/verify/subject.hpp"

namespace gridproof {

/// What a solver made of a text.
struct Attempt {
  std::string text = {};
  std::string expected = {};
  Run run = {};
  Finding finding = {};
  /// What the judge allows on this text, with the allowance of the solver's language.
  RunLimits limits = {};
  /// The right output is not known, so only a crash could fail the run.
  bool is_unchecked = false;

  /// Or never started, because the input was not valid.
  [[nodiscard]] bool was_cancelled() const { return run.ending == Ending::cancelled; }
  [[nodiscard]] bool failed() const { return !finding.passed(); }
};

/// An attempt, and the cases from which its text was written.
struct Trial : Attempt {
  std::vector<Instance> input;
};

}  // namespace gridproof
