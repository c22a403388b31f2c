#include "gridproof/count/running_sum.hpp"

#include <algorithm>
#include <utility>

namespace gridproof {

void RunningSum::lengthen(std::size_t length) {
  if (length_ == 0) spare_bits_used_ = 0;
  if (digits_.size() < length) digits_.resize(length + 2 * block);
  std::fill(digits_.data() + length_, digits_.data() + length, 0);
  length_ = length;
}

void RunningSum::carry() {
  constexpr std::uint64_t digit_mask = (std::uint64_t{1} << digit_bits) - 1;
  if (digits_[length_ - 1] > digit_mask) lengthen(length_ + block);
  // A carry moves one digit only, which leaves at most one spare bit in use.
  std::uint64_t from_below = 0;
  for (std::uint64_t *digit = digits_.data(), *const end = digit + length_; digit != end; ++digit) {
    *digit = (*digit & digit_mask) + std::exchange(from_below, *digit >> digit_bits);
  }
  spare_bits_used_ = 1;
}

mpz_class RunningSum::value() const {
  static_assert(GMP_NUMB_BITS == 64);
  mpz_class number;
  mp_limb_t* const first = mpz_limbs_write(number.get_mpz_t(), static_cast<mp_size_t>(length_) + 2);
  mp_limb_t* limb = first;
  __uint128_t pending = 0;
  unsigned next_digit_at = 0;
  for (std::size_t at = 0; at < length_; ++at) {
    pending += __uint128_t{digits_[at]} << next_digit_at;
    next_digit_at += digit_bits;
    if (next_digit_at < GMP_NUMB_BITS) continue;
    *limb++ = static_cast<mp_limb_t>(std::exchange(pending, pending >> GMP_NUMB_BITS));
    next_digit_at -= GMP_NUMB_BITS;
  }
  for (; pending != 0; pending >>= GMP_NUMB_BITS) *limb++ = static_cast<mp_limb_t>(pending);
  mpz_limbs_finish(number.get_mpz_t(), limb - first);
  return number;
}

}  // namespace gridproof
