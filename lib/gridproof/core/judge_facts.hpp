#pragma once

#include <cstdint>

namespace gridproof {

/// How an output is held against the right one.
enum class Compare {
  /// Right values in another layout are a presentation error.
  exact,
  /// Any white space may part the words.
  tokens,
};

/// How one judge grades a problem. Where nothing is known of it, the limits are generous.
struct JudgeFacts {
  /// For one input.
  double seconds = 2;
  std::uint64_t megabytes = 512;
  Compare compare = Compare::exact;
};

}  // namespace gridproof
