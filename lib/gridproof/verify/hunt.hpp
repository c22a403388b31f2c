#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gridproof/core/shard.hpp"
#include "gridproof/generate/case_source.hpp"
#include "gridproof/verify/trial.hpp"

namespace gridproof {

/// What the solver has passed.
struct Coverage {
  std::uint64_t cases = 0;
  std::uint64_t cases_at_limit = 0;
  /// Every board of these symbols, up to this many cells.
  std::string tiny_symbols = {};
  std::int64_t all_cells_up_to = 0;
};

struct HuntOptions {
  double seconds = 5;
  /// With a count, the same seed gives the same cases, which the shards divide.
  std::optional<std::uint64_t> cases = {};
  unsigned jobs = 1;
  Shard shard = {};
  /// Tried before the generated cases.
  Input first_input = {};
  std::function<void(std::uint64_t cases, double seconds)> on_progress = {};
};

struct HuntResult {
  std::optional<Trial> failure;
  Coverage coverage;
};

/// Looks for an input on which the solver fails. A verdict about time, memory or output comes only
/// from a judge-sized input, run again with nothing else running.
HuntResult hunt(Examiner& examiner, const CaseSource& source, const Workspace& workspace,
                const HuntOptions& options);

}  // namespace gridproof
