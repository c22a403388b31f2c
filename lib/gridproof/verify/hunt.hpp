#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gridproof/core/shard.hpp"
#include "gridproof/verify/examiner.hpp"

namespace gridproof {

/// What the solver has passed.
struct Coverage {
  std::uint64_t cases = 0;
  std::uint64_t cases_at_limit = 0;
  /// The boards of which it has passed every one, in words; empty if there are none.
  std::string all_boards = {};
  /// Cases whose right output was not known, so that only a crash could fail them.
  std::uint64_t unchecked = 0;
  /// Inputs that broke a limit only by holding many cases.
  std::uint64_t slow_batches = 0;
};

struct HuntOptions {
  double seconds = 5;
  /// With a count, the same seed gives the same cases, which the shards divide.
  std::optional<std::uint64_t> cases = {};
  Shard shard = {};
  std::function<void(std::uint64_t cases, double seconds)> on_progress = {};
};

struct HuntResult {
  std::optional<Trial> failure;
  Coverage coverage;
};

/// Looks for an input on which the solver fails, with all the runners of `workspace`. A verdict
/// about time, memory or output comes only from `confirm`. It tries `first_input` first.
HuntResult hunt(const Subject& subject, Examiner& examiner, Workspace& workspace,
                const HuntOptions& options, const std::vector<Instance>& first_input = {});

}  // namespace gridproof
