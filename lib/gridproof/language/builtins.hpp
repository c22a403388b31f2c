#pragma once

#include <span>
#include <string_view>

namespace gridproof::language {

/// The operations that need only the values of their operands, and the board.
enum class Builtin {
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  bit_and,
  bit_or,
  bit_xor,
  shift_left,
  shift_right,
  negate,
  invert,
  logical_not,
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  in,
  not_in,
  index,
  make_point,
  abs,
  sum,
  len,
  range,
  set,
  list,
  int_,
  str,
  ord,
  chr,
  manhattan,
  turn_left,
  turn_right,
  arrow,
  letter,
  square,
  lower,
  upper,
  isdigit,
  islower,
  isupper,
  index_of,
  count_of,
  join,
  row,
  col,
  floor,
  step_here,
  step_there,
  step_dir,
  step_cost,
  step_time,
  // From here on they need the board.
  chess,
  find,
  find_all,
  count,
  inside,
  on_edge,
  cells,
  top_left,
  top_right,
  bottom_left,
  bottom_right,
  rows,
  cols,
  side,
  floors,
};

/// It stands between its two operands, or is `x[i]`.
constexpr bool is_operator(Builtin builtin) {
  return builtin <= Builtin::shift_right ||
         (builtin >= Builtin::equal && builtin <= Builtin::index);
}
/// It reads one part of a point or a step.
constexpr bool is_part(Builtin builtin) {
  return builtin >= Builtin::row && builtin <= Builtin::step_time;
}
constexpr bool needs_board(Builtin builtin) { return builtin >= Builtin::chess; }

/// How a builtin is written.
enum class Form { symbol, function, method, attribute, name };

struct BuiltinInfo {
  Form form;
  std::string_view name;
  Builtin builtin;
  /// Overloads such as `int int -> int | [T] -> T`. `{T}` is a set, and `<T>` a list, a set or a
  /// text.
  std::string_view signatures;
};

std::span<const BuiltinInfo> builtins();
const BuiltinInfo* find_builtin(Form form, std::string_view name);

/// What a search gives.
enum class Result {
  found,
  cost,
  dist,
  reached,
  farthest,
  route,
  on_best,
  ways,
  best_ways,
  regions,
  region
};

struct ResultInfo {
  std::string_view name;
  Result result;
  std::string_view type;
  /// It is asked of one cell, as in `dist[p]`.
  bool is_indexed = false;
};

std::span<const ResultInfo> results();
const ResultInfo* find_result(std::string_view name);

}  // namespace gridproof::language
