#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/memory.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::language {

/// The work and the memory that one case may take. A step is about one operation of an expression.
class Budget {
 public:
  static constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();

  /// A description may be any loop, so only the size of the input can say how much is reasonable.
  Budget(const MemoryBudget& memory, double input_size, std::uint64_t most_steps)
      : memory_(memory),
        limit_(std::min(most_steps, 300'000'000 + 300 * static_cast<std::uint64_t>(
                                                            std::min(input_size, 1e7)))) {}

  void spend(std::uint64_t steps = 1) {
    if ((steps_ += steps) > limit_) [[unlikely]] {
      refuse();
    }
  }
  [[nodiscard]] std::uint64_t spent() const { return steps_; }
  /// Memory that is held until `release`.
  void hold(std::uint64_t bytes, std::string_view what) { memory_.require(held_ += bytes, what); }
  void release(std::uint64_t bytes) { held_ -= bytes; }

 private:
  [[noreturn]] void refuse() const {
    throw LimitError(formatted(
        "expected rules that take at most {:.1e} steps on this case, found that they take more",
        static_cast<double>(limit_)));
  }

  MemoryBudget memory_;
  std::uint64_t limit_;
  std::uint64_t steps_ = 0;
  std::uint64_t held_ = 0;
};

}  // namespace gridproof::language
