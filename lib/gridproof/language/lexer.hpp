#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridproof/language/source.hpp"

namespace gridproof::language {

/// How deep blocks, brackets and expressions may nest.
inline constexpr int deepest_nesting = 100;

enum class TokenKind { name, number, text, format, punctuation };

struct Token {
  TokenKind kind;
  /// As it stands in the source. For a text, what lies between the quotes.
  std::string_view spelling;
  Offset at;
};

/// A statement, with the lines that continue it, and the block that its final colon opens.
struct Line {
  std::vector<Token> tokens;
  Offset end = 0;
  std::vector<Line> block = {};
};

std::vector<Line> split_into_lines(const Source& source);
/// The tokens of `part` of the source, such as a field of an f-string.
Line tokens_of(const Source& source, std::string_view part);
/// The characters that the spelling of a text stands for.
std::string unescaped(std::string_view spelling);

}  // namespace gridproof::language
