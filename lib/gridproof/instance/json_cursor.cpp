#include "gridproof/instance/json_cursor.hpp"

#include <charconv>

#include <nlohmann/json.hpp>

#include "gridproof/instance/number_rows.hpp"

namespace gridproof::language {

std::optional<Number> JsonCursor::take_number() {
  const char* const last = rest_.data() + rest_.size();
  Number number = 0;
  const auto [end, error] = std::from_chars(rest_.data(), last, number);
  const bool goes_on = end != last && (*end == '.' || is_letter(*end));
  if (error != std::errc() || goes_on || !is_readable(number)) {
    return std::nullopt;
  }
  skip(static_cast<std::size_t>(end - rest_.data()));
  return number;
}

std::optional<std::string_view> JsonCursor::take_string() {
  if (!rest_.starts_with('"')) return std::nullopt;
  bool has_escape = false;
  std::size_t end = 1;
  for (; end < rest_.size() && rest_[end] != '"'; ++end) {
    if (rest_[end] != '\\') continue;
    has_escape = true;
    ++end;
  }
  if (end >= rest_.size()) return std::nullopt;
  std::string_view text = rest_.substr(1, end - 1);
  if (has_escape) {
    const auto json = nlohmann::json::parse(rest_.substr(0, end + 1), nullptr, false);
    if (!json.is_string()) return std::nullopt;
    text = unescaped_ = json.get<std::string>();
  }
  skip(end + 1);
  return text;
}

}  // namespace gridproof::language
