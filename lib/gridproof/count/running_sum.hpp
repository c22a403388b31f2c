#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <gmpxx.h>

namespace gridproof {

/// A whole number of any size that can only be added to, in carry-save form. Each digit has room
/// above it for the carries of a dozen additions, so adding is a loop that the compiler vectorises.
class RunningSum {
 public:
  RunningSum() = default;
  explicit RunningSum(std::uint32_t value) : digits_{value, 0, 0, 0}, length_(block) {}

  /// Keeps the storage.
  void clear() { length_ = 0; }

  void add(const RunningSum& term) {
    if (term.length_ == 0) return;
    if (length_ < term.length_) lengthen(term.length_);
    std::uint64_t* const __restrict sum = digits_.data();
    const std::uint64_t* const __restrict other = term.digits_.data();
    for (std::size_t at = 0, end = term.length_; at < end; at += block) {
      for (std::size_t lane = 0; lane < block; ++lane) sum[at + lane] += other[at + lane];
    }
    spare_bits_used_ = std::max(spare_bits_used_, term.spare_bits_used_) + 1;
    if (spare_bits_used_ >= 64 - digit_bits) carry();
  }

  [[nodiscard]] mpz_class value() const;

 private:
  static constexpr unsigned digit_bits = 48;
  /// Lengths are multiples of this, so that the loop has no remainder.
  static constexpr std::size_t block = 4;

  void lengthen(std::size_t length);
  void carry();

  std::vector<std::uint64_t> digits_;
  std::size_t length_ = 0;
  unsigned spare_bits_used_ = 0;
};

}  // namespace gridproof
