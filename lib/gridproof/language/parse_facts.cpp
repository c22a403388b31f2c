#include "gridproof/core/text.hpp"
#include "gridproof/language/parse.hpp"
#include "gridproof/language/parse_expression.hpp"

namespace gridproof::language {
namespace {

Number parse_count(Cursor& cursor, std::string_view what) {
  const Cursor before = cursor;
  const auto number = parse_number<std::int32_t>(cursor.expect(TokenKind::number, what).spelling);
  if (!number) before.fail(what);
  return *number;
}

/// One number is a range of one.
Bounds parse_bounds(Cursor& cursor) {
  Expression least = parse_expression(cursor);
  Expression most = cursor.take("..") ? parse_expression(cursor) : least;
  return {std::move(least), std::move(most)};
}

Domain parse_domain(Cursor& cursor) {
  Expression first = parse_expression(cursor);
  if (!cursor.take("..")) return {.choices = std::move(first)};
  return {Bounds{std::move(first), parse_expression(cursor)}};
}

void parse_limits(Cursor& cursor, JudgeFacts& judge) {
  const Offset at = cursor.offset();
  std::string seconds = std::to_string(parse_count(cursor, "a number of seconds"));
  if (cursor.take(".")) {
    seconds.append(".").append(cursor.expect(TokenKind::number, "digits").spelling);
  }
  judge.seconds = parse_number<double>(seconds).value_or(0);
  if (!cursor.take("second")) cursor.expect("seconds");
  if (cursor.sees(TokenKind::number)) {
    judge.megabytes = static_cast<std::uint64_t>(parse_count(cursor, "a number of MB"));
    cursor.expect("MB");
  }
  if (judge.seconds <= 0 || judge.megabytes == 0) {
    cursor.source().fail(at, "a limit must be more than 0");
  }
}

Compare parse_compare(Cursor& cursor) {
  if (cursor.take("exact")) return Compare::exact;
  if (!cursor.take("tokens")) cursor.fail("'tokens' or 'exact'");
  return Compare::tokens;
}

void parse_aliases(Cursor& cursor, std::vector<OtherName>& aliases) {
  do {
    OtherName& alias = aliases.emplace_back(OtherName{cursor.expect_text("a name in quotes")});
    if (cursor.take("limit")) parse_limits(cursor, alias.limits.emplace());
    if (cursor.take("compare")) alias.compare = parse_compare(cursor);
  } while (cursor.take(","));
}

bool parse_about_the_judge(Cursor& cursor, Description& description) {
  const Offset at = cursor.offset();
  if (cursor.take("title")) {
    description.title = cursor.expect_text("a title in quotes");
  } else if (cursor.take("source")) {
    description.url = cursor.expect_text("an address in quotes");
  } else if (cursor.take("about")) {
    description.about = cursor.expect_text("a text in quotes");
  } else if (cursor.take("alias")) {
    parse_aliases(cursor, description.aliases);
  } else if (cursor.take("limit")) {
    parse_limits(cursor, description.judge);
  } else if (cursor.take("compare")) {
    description.judge.compare = parse_compare(cursor);
  } else if (cursor.take("files")) {
    description.files = {cursor.expect_text("the input file's name"),
                         cursor.expect_text("the output file's name")};
  } else if (cursor.take("sample")) {
    std::string input = cursor.expect_text("an input in triple quotes");
    cursor.expect("gives");
    description.samples.push_back(
        {at, std::move(input), cursor.expect_text("an output in triple quotes")});
  } else {
    return false;
  }
  return true;
}

Layer parse_cells(Cursor& cursor, std::string_view name, Offset at) {
  Layer layer{name, at};
  if (cursor.take("of")) layer.domain = parse_domain(cursor);
  layer.is_distinct = cursor.take("distinct");
  return layer;
}

void parse_board(Cursor& cursor, Offset at, Description& description) {
  Shape& shape = description.shape;
  if (!shape.sides.empty()) {
    cursor.source().fail(at,
                         "there is a board already; for more values on each cell, add a 'layer'");
  }
  shape.sides.push_back(parse_bounds(cursor));
  shape.is_square = cursor.take("square");
  if (!shape.is_square && !cursor.take("by")) cursor.fail("'by' and the columns, or 'square'");
  shape.sides.push_back(shape.is_square ? shape.sides.front() : parse_bounds(cursor));
  if (cursor.take("by")) shape.sides.push_back(parse_bounds(cursor));
  description.layers.insert(description.layers.begin(), parse_cells(cursor, "board", at));
}

void parse_variables(Cursor& cursor, Variable::Kind kind, std::vector<Variable>& variables) {
  const auto first = std::ssize(variables);
  do {
    const Token name = parse_new_name(cursor);
    Variable& variable = variables.emplace_back(Variable{kind, name.spelling, name.at});
    if (!cursor.take("[")) continue;
    variable.length = parse_expression(cursor);
    cursor.expect("]");
  } while (cursor.take(","));

  std::optional<Bounds> bounds;
  Optional spelling;
  if (kind == Variable::Kind::number && cursor.at_end()) cursor.fail("a range such as 1..100");
  if (kind != Variable::Kind::point && !cursor.sees("of")) bounds = parse_bounds(cursor);
  if (kind == Variable::Kind::word) {
    cursor.expect("of");
    spelling = parse_expression(cursor);
  }
  for (auto variable = variables.begin() + first; variable != variables.end(); ++variable) {
    variable->bounds = bounds;
    variable->spelling = spelling;
  }
}

}  // namespace

bool parse_fact(Cursor& cursor, Description& description) {
  const Offset at = cursor.offset();
  if (cursor.take("board")) {
    parse_board(cursor, at, description);
  } else if (cursor.take("layer")) {
    const Token name = parse_new_name(cursor);
    if (!cursor.sees("of")) cursor.fail("'of' and what the cells hold");
    description.layers.push_back(parse_cells(cursor, name.spelling, name.at));
  } else if (cursor.take("occurs")) {
    Expression cells = parse_expression(cursor);
    cursor.expect(":");
    description.occurrences.push_back(
        {std::move(cells), parse_domain(cursor), cursor.take("or none")});
  } else if (cursor.take("border")) {
    description.border = parse_expression(cursor);
  } else if (cursor.take("number")) {
    parse_variables(cursor, Variable::Kind::number, description.variables);
  } else if (cursor.take("word")) {
    parse_variables(cursor, Variable::Kind::word, description.variables);
  } else if (cursor.take("point")) {
    parse_variables(cursor, Variable::Kind::point, description.variables);
  } else if (cursor.take("origin")) {
    description.origin = parse_count(cursor, "0 or 1");
  } else if (cursor.take("promise")) {
    description.promises.push_back(parse_expression(cursor));
  } else {
    return parse_about_the_judge(cursor, description);
  }
  return true;
}

}  // namespace gridproof::language
