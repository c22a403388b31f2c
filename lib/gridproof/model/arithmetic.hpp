#pragma once

#include "gridproof/core/move.hpp"
#include "gridproof/language/value.hpp"

/// Python's arithmetic on 64 bits and `inf`. Each throws a ValueError where there is no such
/// result.
namespace gridproof::language {

Number times(Number left, Number right);
Number floor_quotient(Number left, Number right);
Number floor_remainder(Number left, Number right);
Number power(Number base, Number exponent);
Number shifted_left(Number number, Number bits);
Number shifted_right(Number number, Number bits);

inline Point make_point(Number row, Number col, Number floor) {
  const auto fits = [](Number part) { return part > INT32_MIN && part <= INT32_MAX; };
  if (!fits(row) || !fits(col) || !fits(floor)) {
    throw ValueError("the parts of a point must be below 2**31");
  }
  return {static_cast<std::int32_t>(floor), static_cast<std::int32_t>(row),
          static_cast<std::int32_t>(col)};
}
inline Move move_of(Point offset) { return {offset.row, offset.col, offset.floor}; }
inline Point offset_of(Move move) { return {move.floors, move.rows, move.cols}; }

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
