#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridproof/core/errors.hpp"

namespace gridproof::language {

/// A place in a description, in bytes from its start.
using Offset = std::size_t;

/// The text of a description, for errors to point into.
class Source {
 public:
  static constexpr std::size_t largest = std::size_t{1} << 20;

  /// Takes any line ends, a byte-order mark and no-break spaces.
  Source(std::string name, std::string text);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  /// "FILE:LINE:COLUMN".
  [[nodiscard]] std::string where(Offset at) const;
  /// The line that holds `at`.
  [[nodiscard]] std::string_view line(Offset at) const;
  /// Throws a DescriptionError with the place, the message, the line and a caret.
  [[noreturn]] void fail(Offset at, std::string_view message) const;

 private:
  std::string name_;
  std::string text_;
};

/// A fault in a description, found while reading it or while running it on an input.
struct DescriptionError : InputError {
  using InputError::InputError;
};

}  // namespace gridproof::language
