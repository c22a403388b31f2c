#pragma once

#include <cstdint>
#include <limits>

namespace gridproof {

inline constexpr int unlimited = std::numeric_limits<int>::max();

/// Both bounds included.
struct Range {
  int least = 1;
  int most = 1;

  [[nodiscard]] bool contains(std::int64_t value) const { return value >= least && value <= most; }
};

}  // namespace gridproof
