#pragma once

#include <span>
#include <string>

#include "gridproof/language/lexer.hpp"

namespace gridproof::language {

/// A place among the tokens of one statement.
class Cursor {
 public:
  Cursor(const Source& source, const Line& line)
      : source_(&source), line_(&line), rest_(line.tokens) {}

  [[nodiscard]] const Source& source() const { return *source_; }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] Offset offset() const { return at_end() ? line_->end : rest_.front().at; }
  [[nodiscard]] bool sees(TokenKind kind) const { return !at_end() && rest_.front().kind == kind; }
  /// Whether these words or signs, given a space apart, come next.
  [[nodiscard]] bool sees(std::string_view words) const { return Cursor(*this).take(words); }
  /// Whether `sign` follows the next token.
  [[nodiscard]] bool sees_second(std::string_view sign) const;

  /// Moves past `words` if they come next.
  bool take(std::string_view words);
  void expect(std::string_view words);
  /// `what` names the token in an error.
  Token expect(TokenKind kind, std::string_view what);
  std::string expect_text(std::string_view what) {
    return unescaped(expect(TokenKind::text, what).spelling);
  }
  void expect_end() const;
  /// Reads a colon and gives the block after it, which may be the rest of this line.
  std::vector<Line> expect_block();

  [[noreturn]] void fail(std::string_view expected) const;

 private:
  const Source* source_;
  const Line* line_;
  std::span<const Token> rest_;
};

}  // namespace gridproof::language
