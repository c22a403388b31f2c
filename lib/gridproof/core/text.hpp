#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "gridproof/core/cell.hpp"
#include "gridproof/core/unicode.hpp"

namespace gridproof {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
/// `a` for `A` and `A` for `a`; anything else stays.
constexpr char other_case(char c) { return is_letter(c) ? static_cast<char>(c ^ ' ') : c; }

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string_view trim_left(std::string_view text);
std::string_view trim_right(std::string_view text);
std::string_view trim(std::string_view text);
/// Removes the first line, with its LF, CR or CRLF, from `text` and returns it.
std::string_view take_line(std::string_view& text);

/// The number that is all of `text`, if it fits the type.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// A cell written as `ROW,COL`.
std::optional<Cell> parse_cell(std::string_view text);

/// The start of `text` in quotes, on one line, for a message.
std::string excerpt(std::string_view text);
/// "1 row", "2 rows".
std::string counted(std::int64_t count, std::string_view noun);

/// fmt is used header-only, so that the program can be linked statically. Going through this one
/// function keeps its machinery from being compiled again for every file.
void append_arguments(std::string& text, fmt::string_view format, fmt::format_args arguments);

template <class... Args>
void append(std::string& text, fmt::format_string<Args...> format, Args&&... args) {
#if FMT_VERSION >= 100000
  append_arguments(text, format.get(), fmt::make_format_args(args...));
#else
  append_arguments(text, format, fmt::make_format_args(args...));
#endif
}

template <class... Args>
std::string formatted(fmt::format_string<Args...> format, Args&&... args) {
  std::string text;
  append<Args...>(text, format, std::forward<Args>(args)...);
  return text;
}

}  // namespace gridproof
