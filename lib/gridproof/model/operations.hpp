#pragma once

#include <span>

#include "gridproof/language/builtins.hpp"
#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// A builtin that does not need the board, on operands of the types that it takes.
Value apply_builtin(Builtin builtin, std::span<const Value> operands);

/// A list or a set as it is, the symbols of a text as a list, and anything else as a list of one.
Value as_list(const Value& value);
/// Python's `item in collection`.
bool contains(const Value& collection, const Value& item);

}  // namespace gridproof::language
