#pragma once

#include <functional>
#include <vector>

#include "gridproof/language/description.hpp"

namespace gridproof::language {

/// What of an input an expression depends on, through its definitions too.
struct Reads {
  bool cells = false;
  bool results = false;
  bool case_number = false;
  std::vector<std::size_t> variables = {};
  /// Its parts that may name a cell, as `top_left + right` does.
  std::vector<const Expression*> places = {};

  [[nodiscard]] bool only_sizes() const { return !cells && !results && variables.empty(); }
};

Reads reads_of(const Description& description, const Expression& expression);

/// `expression` or the first part of it that `matches`, through definitions too; null if there is
/// none.
const Expression* find_part(const Description& description, const Expression& expression,
                            const std::function<bool(const Expression&)>& matches);
bool is_one_of(const Expression& expression, std::initializer_list<Builtin> builtins);
/// Whether `count` is the variable itself.
bool is_variable(const Optional& count, std::size_t variable);

/// A promise, or one operand of the `and` that it is.
struct Condition {
  const Expression* expression;
  bool is_for_each_query;
  Reads reads;
};

std::vector<Condition> conditions_of(const Description& description);

}  // namespace gridproof::language
