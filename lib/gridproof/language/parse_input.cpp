#include "gridproof/core/text.hpp"
#include "gridproof/language/parse.hpp"
#include "gridproof/language/parse_expression.hpp"

namespace gridproof::language {
namespace {

Item parse_item(Cursor& cursor) {
  Item item{.at = cursor.offset()};
  if (cursor.sees(TokenKind::text)) {
    item.text = cursor.expect_text("");
    return item;
  }
  item.kind = Item::Kind::variable;
  item.name = cursor.expect(TokenKind::name, "a name or a text in quotes").spelling;
  if (cursor.take(".")) {
    item.kind = cursor.take("row")     ? Item::Kind::row
                : cursor.take("col")   ? Item::Kind::col
                : cursor.take("floor") ? Item::Kind::floor
                : cursor.take("chess") ? Item::Kind::chess
                                       : Item::Kind::text;
    if (item.kind == Item::Kind::text) cursor.fail("'row', 'col', 'floor' or 'chess'");
  }
  item.is_split = cursor.take("as chars");
  item.is_spaced = cursor.take("spaced");
  if (cursor.take("or")) {
    const Cursor before = cursor;
    const std::string symbol = cursor.expect_text("a symbol in quotes");
    if (symbol.size() != 1) before.fail("one symbol");
    item.fill = symbol.front();
  }
  return item;
}

std::vector<LayoutPart> parse_layout(Cursor& cursor, int depth);

LayoutPart parse_part(Cursor& cursor, int depth) {
  using enum LayoutPart::Kind;
  LayoutPart part{.at = cursor.offset()};
  part.kind = cursor.take("cases")     ? cases
              : cursor.take("queries") ? queries
              : cursor.take("list")    ? list
                                       : line;
  if (part.kind == line) {
    while (!cursor.at_end()) part.items.push_back(parse_item(cursor));
    return part;
  }
  if (cursor.sees(":")) cursor.fail("a count, or 'until'");
  if (!cursor.sees("until")) part.count = parse_expression(cursor);
  if (cursor.take("until")) {
    part.until = cursor.take("end") ? "" : cursor.expect_text("'end', or a line in quotes");
  }
  part.is_spaced = cursor.take("spaced");
  part.body = parse_layout(cursor, depth + 1);
  return part;
}

std::vector<LayoutPart> parse_layout(Cursor& cursor, int depth) {
  if (depth > deepest_nesting) cursor.fail("fewer nested blocks");
  std::vector<LayoutPart> parts;
  for (const Line& line : cursor.expect_block()) {
    Cursor part(cursor.source(), line);
    parts.push_back(parse_part(part, depth));
  }
  return parts;
}

Call parse_call(Cursor& cursor) {
  Call call{cursor.expect(TokenKind::name, "the function's name").spelling};
  cursor.expect("(");
  do {
    if (cursor.sees(TokenKind::text)) cursor.fail("the name of an argument");
    call.arguments.push_back(parse_item(cursor));
  } while (cursor.take(","));
  cursor.expect(")");
  call.is_in_place = cursor.take("in place");
  return call;
}

}  // namespace

bool parse_input(Cursor& cursor, Description& description) {
  if (!cursor.sees("input") && !cursor.sees("call")) return false;
  if (description.call || !description.layout.empty()) {
    cursor.source().fail(cursor.offset(), "a description has only one 'input:' or 'call'");
  }
  if (cursor.take("call")) {
    description.call = parse_call(cursor);
  } else {
    cursor.expect("input");
    description.layout = parse_layout(cursor, 0);
  }
  return true;
}

}  // namespace gridproof::language
