#include "gridproof/core/cell_row.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// Where the field at the start of `text` ends. A separator in quotes does not end it.
std::size_t field_length(std::string_view text, char separator) {
  const std::size_t first = text.find_first_not_of(' ');
  std::size_t from = 0;
  if (first != std::string_view::npos && is_quote(text[first])) {
    from = text.find(text[first], first + 1) + 1;
  }
  return std::min(text.find(separator, from), text.size());
}

std::string_view unquoted(std::string_view field) {
  const bool is_quoted = field.size() >= 2 && is_quote(field.front()) && field.ends_with(field[0]);
  return is_quoted ? field.substr(1, field.size() - 2) : field;
}

}  // namespace

CellRow::CellRow(std::string_view text) : text_(text), is_ascii_text_(is_plain_ascii(text)) {
  while (!is_ascii_text_ && !text.empty()) cells_.push_back(take_character(text));
}

Stretch extent_of(const CellRow& row) {
  Stretch extent{0, row.size()};
  while (extent.end > 0 && is_empty_cell(row[extent.end - 1])) --extent.end;
  while (extent.first < extent.end && is_empty_cell(row[extent.first])) ++extent.first;
  return extent;
}

std::optional<char> separator_in(std::string_view line) {
  for (const char separator : {';', ','}) {
    if (line.find(separator) != std::string_view::npos) return separator;
  }
  return std::nullopt;
}

CellRow split_fields(std::string_view line, char separator) {
  std::vector<std::string_view> fields;
  for (std::string_view rest = line;;) {
    const std::size_t length = field_length(rest, separator);
    fields.push_back(unquoted(trim(rest.substr(0, length))));
    if (length == rest.size()) return {line, std::move(fields)};
    rest.remove_prefix(length + 1);
  }
}

CellRow split_words(std::string_view line) {
  std::vector<std::string_view> words;
  for (std::string_view rest = trim_left(line); !rest.empty();) {
    words.emplace_back(rest.begin(), std::ranges::find_if(rest, is_blank));
    rest = trim_left(rest.substr(words.back().size()));
  }
  return {line, std::move(words)};
}

std::optional<std::string_view> lone_field(const CellRow& row) {
  for (std::size_t index = 1; index < row.size(); ++index) {
    if (!row[index].empty()) return std::nullopt;
  }
  const std::string_view indent(row.text().data(), row[0].data());
  if (!trim_left(indent).empty()) return row[0];
  return row.text().substr(0, indent.size() + row[0].size());
}

}  // namespace gridproof
