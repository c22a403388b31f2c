#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridproof/language/value.hpp"

namespace gridproof::language {

enum class Scalar {
  /// The items of an empty list, or the parameter of a function that nothing calls. It fits
  /// anywhere.
  unknown,
  truth,
  number,
  text,
  point,
  step,
  /// The two sides of an `if` differ. It can only be printed.
  mixed,
};

struct Type {
  Scalar scalar = Scalar::unknown;
  /// From the outermost: `[` for a list and `{` for a set.
  std::string nesting = {};

  [[nodiscard]] bool is_unknown() const { return scalar == Scalar::unknown && nesting.empty(); }
  [[nodiscard]] Type inside(char bracket) const { return {scalar, bracket + nesting}; }
  /// Of the items of a list or a set, or the symbols of a text.
  [[nodiscard]] std::optional<Type> item() const;
  /// Such as "a list of points".
  [[nodiscard]] std::string name() const;

  friend auto operator<=>(const Type&, const Type&) = default;
};

Type type_of(const Value& constant);
/// The type that holds the values of both, if there is one. A truth value is a number.
std::optional<Type> common_type(const Type& one, const Type& other);

/// What the first of `signatures` that takes `arguments` gives; see BuiltinInfo. `cell` is the type
/// of the board's cells.
std::optional<Type> apply_signatures(std::string_view signatures, std::span<const Type> arguments,
                                     const Type& cell);

}  // namespace gridproof::language
