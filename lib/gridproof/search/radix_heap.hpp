#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "gridproof/core/rules.hpp"

namespace gridproof {

/// A priority queue for keys that never exceed the last one taken, after Ahuja, Mehlhorn, Orlin and
/// Tarjan. It gives out the highest first. An entry moves at most once for each bit of its key.
class RadixHeap {
 public:
  using Entry = std::pair<std::uint64_t, State>;

  [[nodiscard]] bool empty() const { return filled_ == 0 && buckets_[0].empty(); }
  void push(std::uint64_t key, State state) {
    const auto bucket = static_cast<unsigned>(std::bit_width(key ^ last_));
    buckets_[bucket].emplace_back(key, state);
    if (bucket > 0) filled_ |= std::uint64_t{1} << (bucket - 1);
  }
  Entry take() {
    if (buckets_[0].empty()) spread();
    const auto [key, state] = buckets_[0].back();
    buckets_[0].pop_back();
    return {key, state};
  }

 private:
  void spread() {
    std::vector<Entry>& nearest = buckets_[static_cast<unsigned>(std::countr_zero(filled_)) + 1];
    filled_ &= filled_ - 1;
    const auto [least, most] = std::ranges::minmax(nearest, {}, &Entry::first);
    last_ = most.first;
    // With small costs, they are mostly all alike.
    if (least.first == last_) return buckets_[0].swap(nearest);
    for (const auto& [key, state] : nearest) push(key, state);
    nearest.clear();
  }

  /// By the highest bit in which a key differs from `last_`.
  std::array<std::vector<Entry>, 65> buckets_;
  /// A bit for each bucket but the first.
  std::uint64_t filled_ = 0;
  std::uint64_t last_ = ~std::uint64_t{0};
};

}  // namespace gridproof
