#include "gridproof/language/parse.hpp"
#include "gridproof/language/parse_expression.hpp"

namespace gridproof::language {
namespace {

using Kind = OutputStatement::Kind;
using Statements = std::vector<OutputStatement>;

Statements parse_body(Cursor& cursor, int depth) {
  if (depth > deepest_nesting) cursor.fail("fewer nested blocks");
  Statements body;
  for (const Line& line : cursor.expect_block()) {
    Cursor statement(cursor.source(), line);
    if (!parse_output(statement, body, depth + 1)) fail_at_statement(statement, output_words);
    statement.expect_end();
  }
  return body;
}

OutputStatement parse_if(Cursor& cursor, Offset at, int depth) {
  OutputStatement statement{Kind::if_, at, {parse_expression(cursor)}};
  statement.body = parse_body(cursor, depth);
  return statement;
}

/// An `elif` is an `if` in the `else` of the one before.
void parse_else(Cursor& cursor, Statements& output, int depth) {
  const Offset at = cursor.offset();
  OutputStatement* last = output.empty() ? nullptr : &output.back();
  for (; last != nullptr && !last->otherwise.empty() && last->otherwise.front().is_elif; ++depth) {
    last = &last->otherwise.front();
  }
  if (last == nullptr || last->kind != Kind::if_ || !last->otherwise.empty()) {
    cursor.source().fail(at, "this has no 'if' before it");
  }
  if (cursor.take("elif")) {
    last->otherwise.push_back(parse_if(cursor, at, depth));
    last->otherwise.front().is_elif = true;
  } else {
    cursor.expect("else");
    last->otherwise = parse_body(cursor, depth);
  }
}

OutputStatement parse_for(Cursor& cursor, Offset at, int depth) {
  OutputStatement statement{Kind::for_each_query, at};
  if (!cursor.take("each query")) {
    statement.kind = Kind::for_;
    statement.variable = parse_new_name(cursor).spelling;
    cursor.expect("in");
    statement.values.push_back(parse_expression(cursor));
  }
  statement.body = parse_body(cursor, depth);
  return statement;
}

}  // namespace

bool parse_output(Cursor& cursor, Statements& output, int depth) {
  const Offset at = cursor.offset();
  if (const bool prints = cursor.take("print"); prints || cursor.take("write")) {
    OutputStatement& statement =
        output.emplace_back(OutputStatement{prints ? Kind::print : Kind::write, at});
    if (cursor.at_end() || cursor.take("( )")) return true;
    do {
      statement.values.push_back(parse_expression(cursor));
    } while (cursor.take(","));
  } else if (cursor.take("return")) {
    output.push_back({Kind::return_, at, {parse_expression(cursor)}});
    output.back().is_in_any_order = cursor.take("in any order");
  } else if (cursor.take("if")) {
    output.push_back(parse_if(cursor, at, depth));
  } else if (cursor.sees("elif") || cursor.sees("else")) {
    parse_else(cursor, output, depth);
  } else if (cursor.take("for")) {
    output.push_back(parse_for(cursor, at, depth));
  } else {
    return false;
  }
  return true;
}

}  // namespace gridproof::language
