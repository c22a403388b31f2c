#pragma once

#include <string>

#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// How points are written.
struct Notation {
  Number origin = 0;
  bool has_floors = false;
};

/// As `print` writes it: the items of a list, and the parts of a point, a space apart.
void append_text(std::string& text, const Value& value, Notation notation);
void append_json(std::string& text, const Value& value, Notation notation);

}  // namespace gridproof::language
