#pragma once

#include <string>

#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// How points and numbers are written.
struct Notation {
  Number origin = 0;
  bool has_floors = false;
  /// A number that is not negative is an octile length.
  bool is_octile = false;
};

/// As `print` writes it: the items of a list, and the parts of a point, a space apart.
void append_text(std::string& text, const Value& value, Notation notation);
/// As a picture shows the value of a state: `{a,b}`, `left` or `(2,3)`.
void append_state(std::string& text, const Value& value, bool is_direction, bool has_floors);
void append_json(std::string& text, const Value& value, Notation notation);

}  // namespace gridproof::language
