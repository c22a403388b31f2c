#pragma once

#include "gridproof/language/value.hpp"

/// Python's arithmetic on 64 bits and `inf`. Each throws a ValueError where there is no such
/// result.
namespace gridproof::language {

constexpr bool is_infinite(Number number) { return number == infinity || number == -infinity; }

Number plus(Number left, Number right);
Number times(Number left, Number right);
Number floor_quotient(Number left, Number right);
Number floor_remainder(Number left, Number right);
Number power(Number base, Number exponent);
Number shifted_left(Number number, Number bits);
Number shifted_right(Number number, Number bits);

Point make_point(Number row, Number col, Number floor);
inline Point operator+(Point left, Point right) {
  return make_point(Number{left.row} + right.row, Number{left.col} + right.col,
                    Number{left.floor} + right.floor);
}
inline Point operator*(Point point, Number factor) {
  return make_point(times(point.row, factor), times(point.col, factor), times(point.floor, factor));
}
inline Point operator-(Point left, Point right) {
  return left + Point{-right.floor, -right.row, -right.col};
}

}  // namespace gridproof::language
