#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>

#include "gridproof/core/cell.hpp"

namespace gridproof {

/// SplitMix64. It gives the same numbers on every platform, and is cheap enough to seed anew for
/// each case, so that any case can be made without those before it.
class Random {
 public:
  explicit Random(std::initializer_list<std::uint64_t> seeds) {
    for (const std::uint64_t seed : seeds) state_ = next() ^ seed;
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
  }

  /// From `least` to `most`, both included.
  int between(int least, int most) {
    return least + static_cast<int>(
                       (next() >> 32U) * (static_cast<std::uint64_t>(most - least) + 1) >> 32U);
  }
  bool percent(int chance) { return between(0, 99) < chance; }
  Cell cell(Size size) { return {between(0, size.rows - 1), between(0, size.cols - 1)}; }

  template <class Items>
  auto pick(const Items& items) {
    return std::begin(items)[between(0, static_cast<int>(std::size(items)) - 1)];
  }
  int pick(std::initializer_list<int> items) { return pick<std::initializer_list<int>>(items); }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace gridproof
