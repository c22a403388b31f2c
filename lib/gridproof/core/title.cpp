#include "gridproof/core/title.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// Whether the line holds a word of some language, rather than cells or numbers.
bool reads_as_prose(std::string_view line, const Alphabet& alphabet) {
  if (is_digit(line.front()) || line.front() == '-') return false;
  int letters = 0;
  for (const char c : line) {
    letters = (is_letter(c) || !is_ascii(c)) && alphabet.read(c) == 0 ? letters + 1 : 0;
    if (letters == 3) return true;
  }
  return false;
}

}  // namespace

void skip_title(TextReader& reader, const Alphabet& alphabet) {
  if (reader.at_end() || !reads_as_prose(*reader.peek_line(), alphabet)) return;
  const std::string title(trim_right(*reader.peek_line()));
  for (std::size_t distance = 1; const auto line = reader.look_ahead(distance); ++distance) {
    const std::string_view text(std::ranges::find_if_not(*line, is_gap), line->end());
    if (text.empty() || is_wrapping(text) || reads_as_prose(text, alphabet)) continue;
    const std::string_view start = text.substr(0, 2);
    const bool is_twin_row =
        trim_right(*line).size() == title.size() && std::ranges::none_of(trim_right(*line), is_gap);
    if (!is_twin_row &&
        (is_digit(start.front()) || (is_letter(start.front()) && is_digit(start.back())))) {
      reader.note(reader.position(), "skipped the title " + excerpt(title));
      while (distance-- > 0) reader.read_line();
    }
    return;
  }
}

}  // namespace gridproof
