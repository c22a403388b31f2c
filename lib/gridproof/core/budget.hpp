#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/memory.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {

/// The work and the memory that one case may take. A step is about one operation of an expression.
class Budget {
 public:
  static constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();

  /// A description may be any loop, so only the size of the input can say how much is reasonable.
  Budget(const MemoryBudget& memory, double input_size, std::uint64_t most_steps = unbounded)
      : memory_(memory),
        allowance_(std::min(
            most_steps, 300'000'000 + 300 * static_cast<std::uint64_t>(std::min(input_size, 1e7)))),
        limit_(allowance_) {}

  void spend(std::uint64_t steps = 1) {
    if ((steps_ += steps) > limit_) [[unlikely]] {
      refuse();
    }
  }
  /// Allows as many steps again, for one more use of what has been worked out.
  void renew() { limit_ = steps_ + allowance_; }
  [[nodiscard]] std::uint64_t spent() const { return steps_; }
  /// Memory that is held until `release`.
  void hold(std::uint64_t bytes, std::string_view what) { memory_.require(held_ += bytes, what); }
  void release(std::uint64_t bytes) { held_ -= bytes; }
  [[nodiscard]] std::uint64_t held() const { return held_; }
  [[nodiscard]] const MemoryBudget& memory() const { return memory_; }

 private:
  [[noreturn]] void refuse() const {
    throw LimitError(
        formatted("expected rules that take at most {:.1e} steps on this case, found that they "
                  "take more; fewer states or searches would help",
                  static_cast<double>(allowance_)));
  }

  MemoryBudget memory_;
  std::uint64_t allowance_;
  std::uint64_t limit_;
  std::uint64_t steps_ = 0;
  std::uint64_t held_ = 0;
};

/// Memory that counts against a budget for as long as this object lives.
class Holding {
 public:
  explicit Holding(Budget& budget) : budget_(&budget) {}
  Holding(Holding&& other) noexcept
      : budget_(other.budget_), bytes_(std::exchange(other.bytes_, 0)) {}
  Holding& operator=(Holding&&) = delete;
  ~Holding() { budget_->release(bytes_); }

  void add(std::uint64_t bytes, std::string_view what) {
    bytes_ += bytes;
    budget_->hold(bytes, what);
  }
  [[nodiscard]] Budget& budget() const { return *budget_; }

 private:
  Budget* budget_;
  std::uint64_t bytes_ = 0;
};

}  // namespace gridproof
