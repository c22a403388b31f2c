#include "gridproof/core/text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gridproof {

std::string_view trim_left(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return text;
}

std::string_view trim_right(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) { return trim_left(trim_right(text)); }

std::string_view take_line(std::string_view& text) {
  const auto* const end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::optional<Cell> parse_cell(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto row = parse_number<int>(trim_right(text.substr(0, comma)));
  const auto col = parse_number<int>(trim_left(text.substr(comma + 1)));
  return row && col ? std::optional(Cell{*row, *col}) : std::nullopt;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 80;
  const std::string_view start = text.substr(0, std::min(longest, text.find('\n')));
  return formatted("'{}{}'", printable(start), start.size() < text.size() ? "…" : "");
}

void append_arguments(std::string& text, fmt::string_view format, fmt::format_args arguments) {
  fmt::memory_buffer buffer;
  fmt::vformat_to(fmt::appender(buffer), format, arguments);
  text.append(buffer.data(), buffer.size());
}

std::string counted(std::int64_t count, std::string_view noun) {
  if (count == 1) return formatted("1 {}", noun);
  if (noun.ends_with("ry")) return formatted("{} {}ies", count, noun.substr(0, noun.size() - 1));
  return formatted("{} {}s", count, noun);
}

}  // namespace gridproof
