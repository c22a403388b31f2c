#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridproof/core/text.hpp"
#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// Reads the lists, whole numbers and strings of a line of JSON in the order in which they come. A
/// tree of a million cells would take far longer to build than the board does to solve.
class JsonCursor {
 public:
  explicit JsonCursor(std::string_view line) : rest_(trim_left(line)) {}

  /// From the next token on.
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// Moves on if `sign` comes next. So do the others, or else they stay and give nothing.
  bool take(char sign) {
    if (!rest_.starts_with(sign)) return false;
    skip(1);
    return true;
  }
  std::optional<Number> take_number();
  /// Valid until the next one is taken.
  std::optional<std::string_view> take_string();

 private:
  void skip(std::size_t length) {
    rest_.remove_prefix(length);
    while (!rest_.empty() && is_blank(rest_.front())) rest_.remove_prefix(1);
  }

  std::string_view rest_;
  std::string unescaped_;
};

}  // namespace gridproof::language
