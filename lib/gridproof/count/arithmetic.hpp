#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <gmpxx.h>

#include "gridproof/count/running_sum.hpp"

/// Ways to add up counts. Each has a `Number` that starts as zero, `one`, `add` and `exact`.
namespace gridproof {

struct BigArithmetic {
  using Number = RunningSum;

  static Number one() { return Number(1); }
  static void add(Number& sum, const Number& term) { sum.add(term); }
  static mpz_class exact(const Number& number) { return number.value(); }

  static void clear(Number& number) { number.clear(); }
};

struct ModularArithmetic {
  using Number = std::uint64_t;

  [[nodiscard]] Number one() const { return 1 % modulus; }
  void add(Number& sum, Number term) const {
    sum += term;
    sum = std::min(sum, sum - modulus);
  }
  static mpz_class exact(Number number) { return number; }

  static void clear(Number& number) { number = 0; }

  std::uint64_t modulus;
};

/// Exact for counts known to stay below 2^(64 × Words), and free of allocation.
template <std::size_t Words>
struct FixedArithmetic {
  using Number = std::array<std::uint64_t, Words>;

  static Number one() { return {1}; }
  static void add(Number& sum, const Number& term) {
    __uint128_t carry = 0;
    for (std::size_t word = 0; word < Words; ++word, carry >>= 64U) {
      carry += __uint128_t{sum[word]} + term[word];
      sum[word] = static_cast<std::uint64_t>(carry);
    }
  }
  static mpz_class exact(const Number& number) {
    mpz_class result;
    mpz_import(result.get_mpz_t(), Words, -1, sizeof(std::uint64_t), 0, 0, number.data());
    return result;
  }
};

}  // namespace gridproof
