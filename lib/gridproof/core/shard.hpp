#pragma once

#include <cstdint>

namespace gridproof {

/// Every `count`th item of a sequence, from the one at `index`.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  /// The place in the whole sequence of this shard's `nth` item.
  [[nodiscard]] std::uint64_t item(std::uint64_t nth) const { return nth * count + index; }
  /// How many of the first `total` items are this shard's.
  [[nodiscard]] std::uint64_t share_of(std::uint64_t total) const {
    return (total + count - 1 - index) / count;
  }
};

}  // namespace gridproof
