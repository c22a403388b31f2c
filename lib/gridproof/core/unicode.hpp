#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// UTF-8 text as characters. But for `valid_length` and `printable`, the text must be valid.
namespace gridproof {

/// Whether `text` is ASCII and holds no NUL.
bool is_plain_ascii(std::string_view text);
/// How many bytes at the start of `text` are valid UTF-8.
std::size_t valid_length(std::string_view text);
std::int64_t count_code_points(std::string_view text);
char32_t take_code_point(std::string_view& text);
/// Removes what a reader sees as one character, such as a letter with its accents, and returns it.
std::string_view take_character(std::string_view& text);
/// Without the invisible marks that choose between the text and the emoji form of a character.
std::string without_variation_selectors(std::string_view text);
/// `text` as valid UTF-8 in which no character but the line feed can steer a terminal or hide.
std::string printable(std::string_view text);

}  // namespace gridproof
