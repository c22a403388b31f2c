#pragma once

#include <optional>

#include "gridproof/verify/examiner.hpp"

namespace gridproof {

struct Confirmation {
  std::optional<Trial> failure = {};
  /// Several cases broke a limit together, in a way that a right solver might.
  bool is_only_slow_together = false;
  /// The right output of some part was not known this time, so the input has not passed.
  bool is_unchecked = false;
};

/// Decides what it means that a run on `input` ran out of time, memory or output. One query that
/// does so alone is a fault. Several are one only if they also take ten times what they take apart,
/// since judges rarely combine all their limits in one file. Nothing else may run meanwhile.
Confirmation confirm(const Sitting& sitting, const std::vector<Instance>& input);

}  // namespace gridproof
