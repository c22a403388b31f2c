#include "gridproof/model/arithmetic.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridproof::language {
namespace {

Number checked(bool has_overflowed, Number result) {
  if (has_overflowed || result == infinity || result <= -infinity) {
    throw ValueError("the result does not fit in 64 bits");
  }
  return result;
}

void require_divisible(Number left, Number right) {
  if (right == 0) throw ValueError("this divides by zero");
  if (is_infinite(left) || is_infinite(right)) throw ValueError("inf has no quotient or remainder");
}

}  // namespace

Number times(Number left, Number right) {
  if (is_infinite(left) || is_infinite(right)) {
    if (left == 0 || right == 0) throw ValueError("inf times 0 has no value");
    return (left < 0) == (right < 0) ? infinity : -infinity;
  }
  Number product = 0;
  const bool has_overflowed = __builtin_mul_overflow(left, right, &product);
  return checked(has_overflowed, product);
}

Number floor_quotient(Number left, Number right) {
  require_divisible(left, right);
  return left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

Number floor_remainder(Number left, Number right) {
  require_divisible(left, right);
  const Number rest = left % right;
  return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
}

Number power(Number base, Number exponent) {
  if (exponent < 0) throw ValueError("numbers are whole, so an exponent cannot be negative");
  if (std::abs(base) <= 1) return exponent == 0 ? 1 : exponent % 2 == 0 ? base * base : base;
  Number result = 1;
  // Any other base overflows within 63 rounds.
  while (exponent-- > 0) result = times(result, base);
  return result;
}

Number shifted_left(Number number, Number bits) {
  if (bits < 0) throw ValueError("a shift cannot be negative");
  return number == 0 ? 0 : times(number, language::power(2, bits));
}

Number shifted_right(Number number, Number bits) {
  if (bits < 0) throw ValueError("a shift cannot be negative");
  return number >> std::min<Number>(bits, 63);
}

}  // namespace gridproof::language
