#include "gridproof/language/lexer.hpp"

#include <algorithm>
#include <array>

#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

constexpr std::size_t usual_tokens = 8;

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

bool ends_in_colon(const Line& line) {
  return line.tokens.back().kind == TokenKind::punctuation && line.tokens.back().spelling == ":";
}

class Lexer {
 public:
  Lexer(const Source& source, std::string_view text) : source_(source), rest_(text) {}

  /// The statements that are indented by more than `outer`.
  std::vector<Line> block(std::ptrdiff_t outer, int depth) {
    std::vector<Line> lines;
    const std::ptrdiff_t own = next_indent();
    if (depth > deepest_nesting) source_.fail(offset(), "the blocks are nested too deeply");
    for (std::ptrdiff_t indent = own; indent > outer; indent = next_indent()) {
      if (indent != own) {
        source_.fail(offset() + static_cast<Offset>(indent),
                     "this line is indented unlike the lines before it");
      }
      Line& line = lines.emplace_back();
      line.tokens.reserve(usual_tokens);
      do {
        read_line(line);
      } while (!ends_in_colon(line) && next_indent() > own);
      if (!ends_in_colon(line)) continue;
      line.block = block(own, depth + 1);
      if (line.block.empty()) source_.fail(line.end, "expected an indented block after the colon");
    }
    return lines;
  }

  /// Goes on while a bracket is open.
  void read_line(Line& line) {
    std::vector<Offset> brackets;
    for (skip_space(); !rest_.empty(); skip_space()) {
      if (rest_.front() == '\n') {
        rest_.remove_prefix(1);
        if (brackets.empty()) break;
        continue;
      }
      const Token& token = line.tokens.emplace_back(read_token());
      line.end = offset();
      if (token.kind != TokenKind::punctuation) continue;
      if (token.spelling.find_first_of("([{") == 0) brackets.push_back(token.at);
      if (token.spelling.find_first_of(")]}") == 0 && !brackets.empty()) brackets.pop_back();
    }
    if (!brackets.empty()) source_.fail(brackets.back(), "this bracket is never closed");
  }

 private:
  [[nodiscard]] Offset offset() const {
    return static_cast<Offset>(rest_.data() - source_.text().data());
  }

  void skip_space() {
    rest_ = trim_left(rest_);
    if (rest_.starts_with('#')) rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
  }

  /// Moves to the start of the next line that holds a token; -1 at the end.
  std::ptrdiff_t next_indent() {
    for (; !rest_.empty(); take_line(rest_)) {
      const std::string_view text = trim_left(rest_);
      if (!text.starts_with('\n') && !text.starts_with('#')) return text.data() - rest_.data();
    }
    return -1;
  }

  Token take(TokenKind kind, std::size_t length) {
    const Token token{kind, rest_.substr(0, length), offset()};
    rest_.remove_prefix(length);
    return token;
  }

  Token read_token() {
    const char first = rest_.front();
    if (first == '"' || first == '\'') return read_text(TokenKind::text, offset());
    if (rest_.starts_with("f\"") || rest_.starts_with("f'")) {
      return read_text(TokenKind::format, take(TokenKind::name, 1).at);
    }
    if (is_in_name(first)) {
      return take(
          is_digit(first) ? TokenKind::number : TokenKind::name,
          static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_in_name) - rest_.begin()));
    }
    constexpr std::array<std::string_view, 9> pairs{"..", "//", "**", "<<", ">>",
                                                    "<=", ">=", "==", "!="};
    if (std::ranges::count(pairs, rest_.substr(0, 2)) > 0) return take(TokenKind::punctuation, 2);
    if (first == '/') source_.fail(offset(), "numbers are whole, so division is written '//'");
    if (std::string_view("+-*%&|^~<>=()[]{},.:").find(first) == std::string_view::npos) {
      std::string_view rest = rest_;
      source_.fail(offset(), excerpt(take_character(rest)) + " has no meaning here");
    }
    return take(TokenKind::punctuation, 1);
  }

  Token read_text(TokenKind kind, Offset at) {
    const std::string_view quote =
        rest_.substr(0, rest_.starts_with(std::string(3, rest_.front())) ? 3 : 1);
    rest_.remove_prefix(quote.size());
    if (quote.size() == 3 && rest_.starts_with('\n')) rest_.remove_prefix(1);
    std::size_t length = 0;
    for (;; ++length) {
      if (length >= rest_.size() || (rest_[length] == '\n' && quote.size() == 1)) {
        source_.fail(at, "this quote is never closed");
      }
      if (rest_[length] == quote.front() && rest_.substr(length).starts_with(quote)) break;
      // A backslash at the end of a row of a sample is a cell.
      if (rest_[length] == '\\' && !rest_.substr(length).starts_with("\\\n")) ++length;
    }
    const Token token{kind, rest_.substr(0, length), at};
    rest_.remove_prefix(length + quote.size());
    return token;
  }

  const Source& source_;
  std::string_view rest_;
};

}  // namespace

std::vector<Line> split_into_lines(const Source& source) {
  return Lexer(source, source.text()).block(-1, 0);
}

Line tokens_of(const Source& source, std::string_view part) {
  Line line{{}, static_cast<Offset>(part.data() - source.text().data())};
  Lexer(source, part).read_line(line);
  return line;
}

std::string unescaped(std::string_view spelling) {
  constexpr std::string_view letters = "nt\\\"'";
  constexpr std::string_view meanings = "\n\t\\\"'";
  std::string text(spelling.substr(0, spelling.find('\\')));
  for (std::size_t at = text.size(); at < spelling.size(); ++at) {
    const std::size_t escape = spelling[at] == '\\' && at + 1 < spelling.size()
                                   ? letters.find(spelling[at + 1])
                                   : std::string_view::npos;
    text += escape == std::string_view::npos ? spelling[at] : meanings[escape];
    at += escape == std::string_view::npos ? 0 : 1;
  }
  return text;
}

}  // namespace gridproof::language
