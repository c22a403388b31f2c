#pragma once

#include "gridproof/language/cursor.hpp"
#include "gridproof/language/expression.hpp"

namespace gridproof::language {

/// Python's grammar. An `if` with no `else` ends the expression, as it starts a clause of a rule.
Expression parse_expression(Cursor& cursor);

/// Whether `word` is part of the grammar of expressions or rules, and so cannot name anything.
bool is_reserved(std::string_view word);

}  // namespace gridproof::language
