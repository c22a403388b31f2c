#include "gridproof/core/tokens.hpp"

#include "gridproof/core/text.hpp"

namespace gridproof {

Tokens::Tokens(std::string_view text) : text_(text) { next(); }

std::string_view Tokens::next() {
  const std::string_view token = peek();
  const auto at = [&](std::size_t offset) { return offset < text_.size() ? text_[offset] : '\0'; };
  const auto skip = [&](auto belongs) {
    while (belongs(at(end_))) ++end_;
  };

  for (; is_space(at(end_)); ++end_) {
    if (at(end_) == '\n' || (at(end_) == '\r' && at(end_ + 1) != '\n')) {
      ++line_number_;
      line_start_ = end_ + 1;
    }
  }
  begin_ = end_;
  if (end_ == text_.size()) return token;

  const char first = text_[end_++];
  if (is_letter(first)) {
    skip(is_letter);
  } else if (is_digit(first) || (first == '-' && is_digit(at(end_)))) {
    skip(is_digit);
    if (at(end_) == '.' && is_digit(at(end_ + 1))) {
      ++end_;
      skip(is_digit);
    }
  }
  return token;
}

bool Tokens::take(std::string_view token) {
  if (peek() != token) return false;
  next();
  return true;
}

std::string_view Tokens::line() const {
  std::string_view rest = text_.substr(line_start_);
  return trim_right(take_line(rest));
}

}  // namespace gridproof
