#pragma once

#include <span>

#include "gridproof/language/builtins.hpp"
#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// A builtin that neither needs the board nor reads a part, on operands of the types that it takes.
Value apply_builtin(Builtin builtin, std::span<const Value> operands);

/// The same for one with two operands that is written as a symbol.
Value apply_operator(Builtin builtin, const Value& left, const Value& right);

inline Value part_of(Builtin builtin, const Value& whole) {
  switch (builtin) {
    case Builtin::row: return Number{whole.point().row};
    case Builtin::col: return Number{whole.point().col};
    case Builtin::floor: return Number{whole.point().floor};
    // A step is the list of its parts.
    default:
      return whole.items().values()[static_cast<std::size_t>(builtin) -
                                    static_cast<std::size_t>(Builtin::step_here)];
  }
}

/// The numbers of `range(…)`.
struct NumberRange {
  Number first;
  Number step;
  Number length;

  Number operator[](Number place) const { return first + place * step; }
};
NumberRange range_of(std::span<const Value> operands);

/// A list or a set as it is, the symbols of a text as a list, and anything else as a list of one.
Value as_list(const Value& value);
/// The items of a list or a set, or else the value itself.
inline std::span<const Value> items_of(const Value& value) {
  return value.is_list() ? std::span(value.items().values()) : std::span(&value, 1);
}
/// Python's `item in collection`.
bool contains(const Value& collection, const Value& item);

}  // namespace gridproof::language
