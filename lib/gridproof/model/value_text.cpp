#include "gridproof/model/value_text.hpp"

#include <array>

#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/model/arithmetic.hpp"

namespace gridproof::language {
namespace {

Value parts_of(Point point, Notation notation) {
  std::vector<Value> parts{point.row + notation.origin, point.col + notation.origin};
  if (notation.has_floors) parts.emplace_back(point.floor + notation.origin);
  return Value::list(std::move(parts));
}

void append_number(std::string& text, const Value& value, Notation notation) {
  if (const auto* const huge = value.as<Value::Huge>()) {
    text += huge->digits;
    return;
  }
  if (value.as<bool>() != nullptr) throw ValueError("a truth value cannot be printed");
  if (is_infinite(value.number())) {
    throw ValueError(
        "inf cannot be printed; write what the judge wants then, as in 'cost if found else -1'");
  }
  if (notation.is_octile && value.number() >= 0) {
    text += octile::text_of(value.number());
    return;
  }
  std::array<char, 24> digits;
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value.number()).ptr);
}

template <class Append>
void append_items(std::string& text, const List& items, char separator, Append append_item) {
  for (const Value& item : items) {
    if (&item != items.values().data()) text += separator;
    append_item(item);
    require_length(text.size() / 16);
  }
}

}  // namespace

void append_text(std::string& text, const Value& value, Notation notation) {
  if (value.is_text()) {
    text += value.text();
  } else if (const auto* const point = value.as<Point>()) {
    append_text(text, parts_of(*point, notation), notation);
  } else if (value.is_list()) {
    append_items(text, value.items(), ' ',
                 [&](const Value& item) { append_text(text, item, notation); });
  } else {
    append_number(text, value, notation);
  }
}

void append_state(std::string& text, const Value& value, bool is_direction, bool has_floors) {
  if (const auto* const point = value.as<Point>()) {
    if (is_direction) {
      text += name_of(move_of(*point));
    } else {
      append(text, "({},{}{})", point->row, point->col,
             has_floors ? formatted(",{}", point->floor) : "");
    }
  } else if (value.is_list()) {
    text += value.items().is_set() ? '{' : '[';
    append_items(text, value.items(), ',',
                 [&](const Value& item) { append_state(text, item, is_direction, has_floors); });
    text += value.items().is_set() ? '}' : ']';
  } else if (const auto* const truth = value.as<bool>()) {
    text += *truth ? "True" : "False";
  } else if (value.as<Value::Outside>() != nullptr) {
    text += "outside";
  } else if (value.is_number() && is_infinite(value.number())) {
    text += value.number() > 0 ? "inf" : "-inf";
  } else {
    append_text(text, value, {});
  }
}

void append_json(std::string& text, const Value& value, Notation notation) {
  if (value.is_text()) {
    text += '"';
    for (const char c : value.text()) {
      if (c == '"' || c == '\\' || c == '\n') text += '\\';
      c != '\n' && c >= 0 && c < ' ' ? append(text, "\\u{:04x}", int{c})
                                     : text.push_back(c == '\n' ? 'n' : c);
    }
    text += '"';
  } else if (const auto* const truth = value.as<bool>()) {
    text += *truth ? "true" : "false";
  } else if (const auto* const point = value.as<Point>()) {
    append_json(text, parts_of(*point, notation), notation);
  } else if (value.is_list()) {
    text += '[';
    append_items(text, value.items(), ',',
                 [&](const Value& item) { append_json(text, item, notation); });
    text += ']';
  } else {
    append_number(text, value, notation);
  }
}

}  // namespace gridproof::language
