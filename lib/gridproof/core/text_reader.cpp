#include "gridproof/core/text_reader.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// No-break, typographic and ideographic spaces.
void replace_odd_spaces(std::string& text) {
  for (const char* space : {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202F", "\u3000"}) {
    boost::replace_all(text, space, " ");
  }
}

/// No gap, and no start of a line that `is_wrapping`.
bool surely_starts_word(char c) { return !is_gap(c) && c != '`' && c != 's'; }

}  // namespace

std::vector<std::string_view> split_at_gaps(std::string_view line) {
  std::vector<std::string_view> words;
  for (const auto* at = line.begin();
       (at = std::find_if_not(at, line.end(), is_gap)) != line.end();) {
    words.emplace_back(at, std::find_if(at, line.end(), is_gap));
    at = words.back().end();
  }
  return words;
}

bool is_wrapping(std::string_view line) {
  line = trim(line);
  if (line.starts_with("```")) return std::ranges::all_of(line.substr(3), is_letter);
  return line.starts_with("sep=") && line.size() <= 5;
}

TextReader::TextReader(File file) : name_(file.name()), source_(std::move(file)) {}

TextReader::TextReader(std::string name, std::string text)
    : name_(std::move(name)), source_(std::move(text)) {}

bool TextReader::load_line() {
  if (in_line_) return true;
  const auto line = source_.next();
  if (!line) return false;
  line_ = *line;
  in_line_ = true;
  offset_ = 0;
  ++line_number_;
  line_is_ascii_ = is_plain_ascii(line_);
  if (!line_is_ascii_) clean_line();
  seen_text_ = seen_text_ || !trim_left(line_).empty();
  return true;
}

void TextReader::clean_line() {
  // Files that were joined with `cat` have a mark at the start of later lines too.
  if (line_.starts_with(byte_order_mark)) line_.remove_prefix(byte_order_mark.size());
  const std::size_t valid = valid_length(line_);
  if (const auto nul = line_.find('\0'); nul != std::string_view::npos) {
    offset_ = std::min(nul, valid);
    fail(position(), "UTF-8 text", "a NUL byte; the file is probably UTF-16, so save it as UTF-8");
  }
  if (valid < line_.size()) {
    offset_ = valid;
    fail(position(), "UTF-8 text",
         formatted("the byte 0x{:02X}; save the file as UTF-8",
                   static_cast<std::uint8_t>(line_[valid])));
  }
  own_line_ = line_;
  replace_odd_spaces(own_line_);
  line_ = own_line_;
  line_is_ascii_ = is_plain_ascii(line_);
}

bool TextReader::at_end() {
  while (in_line_ || load_line()) {
    while (offset_ < line_.size() && is_blank(line_[offset_])) ++offset_;
    if (offset_ < line_.size() && surely_starts_word(line_[offset_])) return false;
    const std::string_view rest = line_.substr(offset_);
    if (!std::ranges::all_of(rest, is_gap) && !is_wrapping(rest)) return false;
    in_line_ = false;
  }
  return true;
}

std::string_view TextReader::peek_word() {
  if (at_end()) return {};
  std::size_t first = offset_;
  while (is_gap(line_[first])) ++first;
  std::size_t end = first + 1;
  while (end < line_.size() && !is_gap(line_[end])) ++end;
  return {&line_[first], end - first};
}

void TextReader::skip_gaps() {
  while (in_line_ && offset_ < line_.size() && is_gap(line_[offset_])) ++offset_;
}

std::string_view TextReader::read_word() {
  const std::string_view word = peek_word();
  read_start_of_word(word.size());
  return word;
}

void TextReader::read_start_of_word(std::size_t length) {
  skip_gaps();
  last_ = position();
  offset_ += length;
}

void TextReader::expect_word(std::string_view word) {
  if (peek_word() != word) fail(excerpt(word));
  read_word();
}

std::int64_t TextReader::read_integer(std::string_view what, std::int64_t least,
                                      std::int64_t most) {
  const std::string_view word = peek_word();
  const auto number = parse_number<std::int64_t>(word);
  if (!number || *number < least || *number > most) {
    fail(formatted("{} from {} to {}", what, least, most));
  }
  read_start_of_word(word.size());
  return *number;
}

void TextReader::end_line() {
  if (!last_ || last_->line != line_number_) return;
  if (in_line_ && !std::ranges::all_of(line_.substr(offset_), is_gap)) fail("the end of the line");
  in_line_ = false;
}

std::optional<std::string_view> TextReader::peek_line() {
  if (!load_line()) return std::nullopt;
  return line_.substr(offset_);
}

std::optional<std::string_view> TextReader::read_line() {
  const auto line = peek_line();
  last_ = position();
  in_line_ = false;
  return line;
}

std::optional<std::string> TextReader::look_ahead(std::size_t distance) {
  if (!load_line()) return std::nullopt;
  if (distance == 0) return std::string(line_.substr(offset_));
  if (line_.data() != own_line_.data()) line_ = own_line_ = line_;
  const auto line = source_.peek(distance - 1);
  if (!line) return std::nullopt;
  std::string text(*line);
  if (!is_plain_ascii(text)) replace_odd_spaces(text);
  return text;
}

Position TextReader::position() const {
  if (!in_line_) return {line_number_ + 1, 1};
  if (line_is_ascii_) return {line_number_, static_cast<std::int64_t>(offset_) + 1};
  return {line_number_, count_code_points(line_.substr(0, offset_)) + 1};
}

std::string TextReader::where(Position at) const {
  return formatted("{}:{}:{}", name_, at.line, at.column);
}

void TextReader::fail(Position at, std::string_view expected, std::string_view found) const {
  throw InputError(formatted("{}: expected {}, found {}", where(at), expected, found));
}

void TextReader::fail(std::string_view expected) {
  const std::string_view word = peek_word();
  skip_gaps();
  if (!seen_text_) fail({}, expected, "an empty file");
  fail(position(), expected, word.empty() ? "the end of the file" : excerpt(word));
}

void TextReader::note(Position at, std::string_view message) const {
  if (on_note) on_note(formatted("{}: note: {}", where(at), message));
}

void TextReader::mark_nonstandard(Position at, std::string_view message) {
  if (!nonstandard_) nonstandard_ = formatted("{}: {}", where(at), message);
}

}  // namespace gridproof
