#include "gridproof/instance/omissions.hpp"

#include <algorithm>

#include "gridproof/core/list_reader.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/instance/layout_survey.hpp"

namespace gridproof::language {
namespace {

bool starts_like_rows(std::string_view word, const Alphabet& alphabet) {
  return alphabet.read(word.front()) != 0 || is_opening_bracket(word.front());
}

bool could_be_size(std::string_view word) {
  return std::ranges::all_of(word, is_digit) && (word.size() == 1 || word.front() != '0');
}

/// Whether a line of digits that are also symbols is better taken for sizes: because the file ends
/// after a short number, or the next line has the other size, and a row that fits them follows.
bool digits_are_sizes(TextReader& reader, std::string_view first_word) {
  const bool is_short = first_word.size() < 3 && first_word != "0";
  const auto line = [&](std::size_t distance) {
    return std::string(trim(reader.look_ahead(distance).value_or("")));
  };
  if (line(1).empty()) return is_short;
  const auto first = parse_number<std::size_t>(line(0));
  const auto second = parse_number<std::size_t>(line(1));
  const std::size_t width = line(2).size();
  return first > 0U && second > 0U && (first == width || second == width);
}

}  // namespace

const Item* lone_layer(const Description& description) {
  const LayoutParts parts = case_layout(description);
  const auto is_size = [](const Item& item) { return item.kind == Item::Kind::size; };
  const bool is_lone = parts.size() == 2 && parts[0].kind == LayoutPart::Kind::line &&
                       std::ranges::all_of(parts[0].items, is_size) && is_layer_line(parts[1]) &&
                       !description.shape.has_floors();
  return is_lone ? &parts[1].items.front() : nullptr;
}

bool lone_rows_follow(const Description& description, const Alphabet& alphabet,
                      TextReader& reader) {
  if (reader.at_end()) return false;
  const std::vector<std::string_view> words = split_at_gaps(*reader.peek_line());
  const bool is_counted = description.layout.size() > 1 && !description.layout.back().body.empty();
  const bool has_symbols = !alphabet.all().empty();
  const bool is_numbers = std::ranges::all_of(words, could_be_size);
  if (is_numbers && (is_counted || words.size() == case_layout(description).front().items.size())) {
    return false;
  }
  if (!has_symbols) return is_opening_bracket(words.front().front()) || !is_counted;
  if (!starts_like_rows(words.front(), alphabet)) return false;
  if (!could_be_size(words.front())) return true;
  const auto is_cell = [&](std::string_view word) {
    return word.size() == 1 && alphabet.read(word.front()) != 0;
  };
  return (words.size() == 1 || std::ranges::all_of(words, is_cell)) &&
         !(is_numbers && digits_are_sizes(reader, words.front()));
}

bool rows_are_absent(const Description& description, const Item& layer, const Alphabet& alphabet,
                     std::int32_t cols, TextReader& reader) {
  const bool spaces_are_cells = alphabet.read(' ') != 0;
  if (spaces_are_cells ? !reader.peek_line() : reader.at_end()) return true;
  const std::vector<std::string_view> words = split_at_gaps(*reader.peek_line());
  if (words.empty() || starts_like_rows(words.front(), alphabet)) return false;
  if (description.layout.back().items.data() != &layer) return true;
  // Only another input can follow, and a matrix of noughts and ones must not pass for one.
  const auto is_bit = [](std::string_view word) { return word == "0" || word == "1"; };
  return words.size() == first_line(description.layout).items.size() &&
         is_digit(words.front().front()) &&
         !(cols <= std::ssize(words) && std::ranges::all_of(words, is_bit));
}

}  // namespace gridproof::language
