#include "gridproof/language/builtins.hpp"

#include <algorithm>

namespace gridproof::language {
namespace {

using enum Builtin;
using enum Form;

constexpr std::string_view whole = "int int -> int";
constexpr std::string_view bitwise = "bool bool -> bool | int int -> int | {T} {T} -> {T}";
constexpr std::string_view comparison = "T T -> bool";
constexpr std::string_view membership = "T <T> -> bool";

constexpr BuiltinInfo all_builtins[] = {
    {symbol, "+", add,
     "int int -> int | point point -> point | text text -> text | [T] [T] -> [T]"},
    {symbol, "-", subtract, "int int -> int | point point -> point | {T} {T} -> {T}"},
    {symbol, "*", multiply,
     "int int -> int | point int -> point | int point -> point | text int -> text | int text -> "
     "text | [T] int -> [T] | int [T] -> [T]"},
    {symbol, "//", divide, whole},
    {symbol, "%", remainder, whole},
    {symbol, "**", power, whole},
    {symbol, "&", bit_and, bitwise},
    {symbol, "|", bit_or, bitwise},
    {symbol, "^", bit_xor, bitwise},
    {symbol, "<<", shift_left, whole},
    {symbol, ">>", shift_right, whole},
    {symbol, "unary -", negate, "int -> int | point -> point"},
    {symbol, "unary ~", invert, "int -> int"},
    {symbol, "not", logical_not, "T -> bool"},
    {symbol, "==", equal, comparison},
    {symbol, "!=", not_equal, comparison},
    {symbol, "<", less, comparison},
    {symbol, "<=", less_equal, comparison},
    {symbol, ">", greater, comparison},
    {symbol, ">=", greater_equal, comparison},
    {symbol, "in", in, membership},
    {symbol, "not in", not_in, membership},
    {symbol, "[]", index, "[T] int -> T | text int -> text | point int -> int"},
    {symbol, "(,)", make_point, "int int -> point | int int int -> point"},

    {function, "abs", abs, "int -> int"},
    {function, "sum", sum, "<int> -> int"},
    {function, "len", len, "<T> -> int"},
    {function, "range", range, "int -> [int] | int int -> [int] | int int int -> [int]"},
    {function, "set", set, "-> {T} | <T> -> {T}"},
    {function, "list", list, "<T> -> [T]"},
    {function, "int", int_, "int -> int | text -> int"},
    {function, "str", str, "T -> text"},
    {function, "ord", ord, "text -> int"},
    {function, "chr", chr, "int -> text"},
    {function, "manhattan", manhattan, "point point -> int"},
    {function, "turn_left", turn_left, "point -> point"},
    {function, "turn_right", turn_right, "point -> point"},
    {function, "arrow", arrow, "text -> point"},
    {function, "letter", letter, "point text -> text"},
    {function, "square", square, "int -> [point]"},
    {function, "find", find, "cell -> point | <cell> -> point"},
    {function, "find_all", find_all, "cell -> [point] | <cell> -> [point]"},
    {function, "count", count, "cell -> int | <cell> -> int"},
    {function, "inside", inside, "point -> bool"},
    {function, "on_edge", on_edge, "point -> bool"},

    {method, "lower", lower, "text -> text"},
    {method, "upper", upper, "text -> text"},
    {method, "isdigit", isdigit, "text -> bool"},
    {method, "islower", islower, "text -> bool"},
    {method, "isupper", isupper, "text -> bool"},
    {method, "index", index_of, "<T> T -> int"},
    {method, "count", count_of, "<T> T -> int"},
    {method, "join", join, "text <text> -> text"},

    {attribute, "row", row, "point -> int"},
    {attribute, "col", col, "point -> int"},
    {attribute, "floor", floor, "point -> int"},
    {attribute, "chess", chess, "point -> text"},
    {attribute, "here", step_here, "step -> point"},
    {attribute, "there", step_there, "step -> point"},
    {attribute, "dir", step_dir, "step -> point"},
    {attribute, "cost", step_cost, "step -> int"},
    {attribute, "time", step_time, "step -> int"},

    {name, "cells", cells, "-> [point]"},
    {name, "top_left", top_left, "-> point"},
    {name, "top_right", top_right, "-> point"},
    {name, "bottom_left", bottom_left, "-> point"},
    {name, "bottom_right", bottom_right, "-> point"},
    {name, "rows", rows, "-> int"},
    {name, "cols", cols, "-> int"},
    {name, "side", side, "-> int"},
    {name, "floors", floors, "-> int"},
};

constexpr ResultInfo all_results[] = {
    {"found", Result::found, "bool"},        {"cost", Result::cost, "int"},
    {"dist", Result::dist, "int", true},     {"reached", Result::reached, "[point]"},
    {"farthest", Result::farthest, "int"},   {"route", Result::route, "[step]"},
    {"on_best", Result::on_best, "[point]"}, {"ways", Result::ways, "int"},
    {"best_ways", Result::best_ways, "int"}, {"regions", Result::regions, "[[point]]"},
    {"region", Result::region, "int", true},
};

}  // namespace

std::span<const BuiltinInfo> builtins() { return all_builtins; }

const BuiltinInfo* find_builtin(Form form, std::string_view name) {
  const auto* const found = std::ranges::find_if(all_builtins, [&](const BuiltinInfo& info) {
    return info.form == form && info.name == name;
  });
  return found != std::end(all_builtins) ? found : nullptr;
}

std::span<const ResultInfo> results() { return all_results; }

const ResultInfo* find_result(std::string_view name) {
  const auto* const found = std::ranges::find(all_results, name, &ResultInfo::name);
  return found != std::end(all_results) ? found : nullptr;
}

}  // namespace gridproof::language
