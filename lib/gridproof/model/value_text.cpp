#include "gridproof/model/value_text.hpp"

#include "gridproof/core/text.hpp"
#include "gridproof/model/arithmetic.hpp"

namespace gridproof::language {
namespace {

Value parts_of(Point point, Notation notation) {
  std::vector<Value> parts{point.row + notation.origin, point.col + notation.origin};
  if (notation.has_floors) parts.emplace_back(point.floor + notation.origin);
  return Value::list(std::move(parts));
}

void append_number(std::string& text, const Value& value) {
  if (const auto* const huge = value.as<Value::Huge>()) {
    text += *huge->digits;
    return;
  }
  if (value.as<bool>() != nullptr) throw ValueError("a truth value cannot be printed");
  if (is_infinite(value.number())) {
    throw ValueError(
        "inf cannot be printed; write what the judge wants then, as in 'cost if found else -1'");
  }
  text += std::to_string(value.number());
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
    append_number(text, value);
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
    append_number(text, value);
  }
}

}  // namespace gridproof::language
