#include "gridproof/language/parse.hpp"

#include <algorithm>

#include <boost/algorithm/string/split.hpp>

#include "gridproof/core/suggestion.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/language/parse_expression.hpp"

namespace gridproof::language {
namespace {

constexpr std::string_view other_words =
    "title alias source about limit files compare sample board layer occurs border number word "
    "point origin promise input call let search";

constexpr std::array<std::string_view, 8> limit_words{"board",  "layer", "occurs", "border",
                                                      "number", "word",  "point",  "promise"};

std::vector<Parameter> parse_parameters(Cursor& cursor) {
  std::vector<Parameter> parameters;
  if (!cursor.take("(") || cursor.take(")")) return parameters;
  do {
    const Token name = parse_new_name(cursor);
    parameters.push_back({name.spelling, name.at});
  } while (cursor.take(","));
  cursor.expect(")");
  return parameters;
}

bool parse_definition(Cursor& cursor, Description& description) {
  if (!cursor.take("let")) return false;
  const Token name = parse_new_name(cursor);
  Definition definition{.name = name.spelling, .at = name.at, .is_function = cursor.sees("(")};
  definition.parameters = parse_parameters(cursor);
  cursor.expect("=");
  definition.body = parse_expression(cursor);
  description.definitions.push_back(std::move(definition));
  return true;
}

bool parse_search(Cursor& cursor, Description& description) {
  if (!cursor.take("search")) return false;
  const Token name = parse_new_name(cursor);
  Search search{name.spelling, name.at, parse_parameters(cursor)};
  for (const Line& line : cursor.expect_block()) {
    Cursor rule(cursor.source(), line);
    if (!parse_rule(rule, search)) fail_at_statement(rule, rule_words);
    rule.expect_end();
  }
  description.searches.push_back(std::move(search));
  return true;
}

}  // namespace

Token parse_new_name(Cursor& cursor) {
  const Token name = cursor.expect(TokenKind::name, "a name");
  if (is_reserved(name.spelling)) {
    cursor.source().fail(
        name.at, excerpt(name.spelling) + " is a word of the language; choose another name");
  }
  return name;
}

void fail_at_statement(const Cursor& cursor, std::string_view known) {
  if (!cursor.sees(TokenKind::name)) cursor.fail("a statement");
  const Token word = Cursor(cursor).expect(TokenKind::name, "");
  std::vector<std::string> words;
  boost::split(words, known, is_blank);
  const std::string advice =
      cursor.sees_second("=")
          ? formatted(" To name a value, write 'let {} = …'.", word.spelling)
          : suggestion(word.spelling, std::vector<std::string_view>(words.begin(), words.end()));
  cursor.source().fail(
      word.at, formatted("no statement here starts with {}.{}", excerpt(word.spelling), advice));
}

Description parse_description(std::shared_ptr<const Source> source) {
  Description description{std::move(source)};
  for (const Line& line : split_into_lines(*description.source)) {
    Cursor cursor(*description.source, line);
    if (!parse_fact(cursor, description) && !parse_input(cursor, description) &&
        !parse_definition(cursor, description) && !parse_search(cursor, description) &&
        !parse_rule(cursor, description.searches.front()) &&
        !parse_output(cursor, description.output)) {
      fail_at_statement(cursor, formatted("{} {} {}", other_words, rule_words, output_words));
    }
    cursor.expect_end();
    const Token& first = line.tokens.front();
    if (std::ranges::count(limit_words, first.spelling) > 0) {
      description.fact_statements.push_back(
          description.source->text().substr(first.at, line.end - first.at));
    }
  }
  return description;
}

}  // namespace gridproof::language
