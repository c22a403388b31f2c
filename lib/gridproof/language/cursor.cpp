#include "gridproof/language/cursor.hpp"

#include "gridproof/core/text.hpp"

namespace gridproof::language {

bool Cursor::sees_second(std::string_view sign) const {
  return rest_.size() > 1 && rest_[1].kind == TokenKind::punctuation && rest_[1].spelling == sign;
}

bool Cursor::take(std::string_view words) {
  // The parser tries dozens of words on each token, and nearly all differ at the first letter.
  if (at_end() || !rest_.front().spelling.starts_with(words.front())) return false;
  std::span<const Token> rest = rest_;
  for (; !words.empty(); rest = rest.subspan(1)) {
    const std::string_view word = words.substr(0, words.find(' '));
    if (rest.empty() || rest.front().kind == TokenKind::text ||
        rest.front().kind == TokenKind::format || rest.front().spelling != word) {
      return false;
    }
    words = trim_left(words.substr(word.size()));
  }
  rest_ = rest;
  return true;
}

void Cursor::expect(std::string_view words) {
  if (!take(words)) fail(excerpt(words));
}

Token Cursor::expect(TokenKind kind, std::string_view what) {
  if (!sees(kind)) fail(what);
  const Token token = rest_.front();
  rest_ = rest_.subspan(1);
  return token;
}

void Cursor::expect_end() const {
  if (!at_end()) fail("the end of the statement");
}

std::vector<Line> Cursor::expect_block() {
  expect(":");
  if (at_end()) return line_->block;
  const Line rest{{rest_.begin(), rest_.end()}, line_->end, line_->block};
  rest_ = {};
  return {rest};
}

void Cursor::fail(std::string_view expected) const {
  source_->fail(offset(),
                formatted("expected {}, found {}", expected,
                          at_end() ? "the end of the line" : excerpt(rest_.front().spelling)));
}

}  // namespace gridproof::language
