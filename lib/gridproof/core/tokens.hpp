#pragma once

#include <cstdint>
#include <string_view>

namespace gridproof {

/// A cursor over a solver's output, which may be any bytes at all. A token is a number, a run of
/// letters or one other character, so that layout never changes the tokens.
class Tokens {
 public:
  explicit Tokens(std::string_view text);

  /// Empty at the end.
  [[nodiscard]] std::string_view peek() const { return text_.substr(begin_, end_ - begin_); }
  std::string_view next();
  /// Moves on if `token` comes next.
  bool take(std::string_view token);

  /// The 1-based line of the next token.
  [[nodiscard]] std::int64_t line_number() const { return line_number_; }
  /// The text of that line.
  [[nodiscard]] std::string_view line() const;

 private:
  std::string_view text_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t line_start_ = 0;
  std::int64_t line_number_ = 1;
};

}  // namespace gridproof
