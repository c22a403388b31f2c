#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gridproof/language/builtins.hpp"
#include "gridproof/language/source.hpp"
#include "gridproof/language/value.hpp"

namespace gridproof::language {

enum class Op {
  // The parser makes these four, and resolving the names replaces them.
  name,       ///< `name`
  call,       ///< `name(operands…)`
  attribute,  ///< `operand.name`
  method,     ///< `operand.name(operands…)`

  literal,
  builtin,
  logical_and,
  logical_or,
  /// The operands are the condition and the two sides.
  choice,
  /// `a < b <= c`. The operands are `a`, and then each comparison with its right side only.
  chain,
  list,
  set,
  /// An f-string: the texts of the operands, joined.
  format,
  /// The items of a comprehension. The operand is a `loop`, a `filter` or the item.
  comprehension,
  /// `for name in first` around the second operand, with the variable in slot `index`.
  loop,
  filter,
  /// `name=operand` among the arguments of a call.
  keyword,

  /// Slot `index` of the frame: a parameter, a loop's variable, `here` or a state.
  local,
  /// Variable `index` of the input.
  variable,
  /// Layer `index` at a point. Layer 0 is the board.
  cell,
  /// Definition `index`, with its arguments.
  definition,
  /// Of search `index`. The operands are its arguments, and then the cell if there is one.
  result,
  free,
  case_number,
  query_number,
  any,
  all,
  /// The operands are the items, and then the keywords. That of `key=` holds a call, on slot
  /// `index`.
  min,
  max,
  sorted,
};

/// How long the value of an expression stays the same.
enum class Span { forever, one_case, one_query, one_use };

struct Expression {
  Op op = Op::literal;
  Offset at = 0;
  std::string_view name = {};
  std::vector<Expression> operands = {};
  Value value = {};
  const BuiltinInfo* builtin = nullptr;
  const ResultInfo* result = nullptr;
  std::size_t index = 0;
  /// The longest chain of operands below it, which bounds every recursion on it.
  int height = 0;

  Span span = Span::forever;
  /// Set where the value is worth keeping for its span: its place among those that are kept.
  std::optional<std::size_t> cache_slot = {};
};

/// Whether `expression` reads that slot of its frame.
bool reads_slot(const Expression& expression, std::size_t slot);

}  // namespace gridproof::language
