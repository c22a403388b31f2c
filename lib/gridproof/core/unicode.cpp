#include "gridproof/core/unicode.hpp"

#include <algorithm>

#include <boost/algorithm/string/erase.hpp>
#include <utf8proc.h>

#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

struct CodePoint {
  /// Negative for a byte that starts no valid sequence.
  utf8proc_int32_t code = -1;
  std::size_t length = 1;
};

CodePoint first_code_point(std::string_view text) {
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code);
  return length > 0 ? CodePoint{code, static_cast<std::size_t>(length)} : CodePoint{};
}

}  // namespace

bool is_plain_ascii(std::string_view text) {
  // No early exit, so that the loop is vectorised.
  std::uint8_t highest = 0;
  for (const char c : text) highest = std::max(highest, static_cast<std::uint8_t>(c - 1));
  return highest < 0x7F;
}

std::size_t valid_length(std::string_view text) {
  std::size_t length = 0;
  for (CodePoint next; (next = first_code_point(text.substr(length))).code >= 0;) {
    length += next.length;
  }
  return length;
}

std::int64_t count_code_points(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

char32_t take_code_point(std::string_view& text) {
  const CodePoint first = first_code_point(text);
  text.remove_prefix(first.length);
  return static_cast<char32_t>(first.code);
}

std::string_view take_character(std::string_view& text) {
  CodePoint last = first_code_point(text);
  std::size_t length = last.length;
  for (utf8proc_int32_t state = 0; length < text.size(); length += last.length) {
    const CodePoint next = first_code_point(text.substr(length));
    if (next.code < 0 || utf8proc_grapheme_break_stateful(last.code, next.code, &state)) break;
    last = next;
  }
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(character.size());
  return character;
}

std::string without_variation_selectors(std::string_view text) {
  std::string plain(text);
  boost::erase_all(plain, "\uFE0E");
  boost::erase_all(plain, "\uFE0F");
  return plain;
}

std::string printable(std::string_view text) {
  std::string result;
  for (CodePoint next; !text.empty(); text.remove_prefix(next.length)) {
    next = first_code_point(text);
    if (next.code < 0) {
      result += "\uFFFD";
      continue;
    }
    const utf8proc_category_t category = utf8proc_category(next.code);
    if (category == UTF8PROC_CATEGORY_CC && next.code != '\n') {
      append(result, "\\x{:02X}", next.code);
    } else if (category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_ZL ||
               category == UTF8PROC_CATEGORY_ZP || (next.code & 0xFFFE) == 0xFFFE) {
      append(result, "\\u{:04X}", next.code);
    } else {
      result += text.substr(0, next.length);
    }
  }
  return result;
}

}  // namespace gridproof
