#include "gridproof/core/text_reader.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <utf8.h>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// No early exit, so that the loop is vectorised.
bool is_plain_ascii(std::string_view text) {
  std::uint8_t highest = 0;
  for (const char c : text) highest = std::max(highest, static_cast<std::uint8_t>(c - 1));
  return highest < 0x7F;
}

void replace_no_break_spaces(std::string& text) { boost::replace_all(text, "\xC2\xA0", " "); }

}  // namespace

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
  const auto valid =
      static_cast<std::size_t>(utf8::find_invalid(line_.begin(), line_.end()) - line_.begin());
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
  replace_no_break_spaces(own_line_);
  line_ = own_line_;
  line_is_ascii_ = is_plain_ascii(line_);
}

bool TextReader::at_end() {
  while (load_line()) {
    while (offset_ < line_.size() && is_blank(line_[offset_])) ++offset_;
    if (offset_ < line_.size()) return false;
    in_line_ = false;
  }
  return true;
}

std::string_view TextReader::peek_word() {
  if (at_end()) return {};
  const std::string_view rest = line_.substr(offset_);
  return {rest.begin(), std::ranges::find_if(rest, is_blank)};
}

std::string_view TextReader::read_word() {
  const std::string_view word = peek_word();
  last_ = position();
  offset_ += word.size();
  return word;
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
  last_ = position();
  offset_ += word.size();
  return *number;
}

void TextReader::end_line() {
  if (last_.line != line_number_) return;
  if (in_line_ && !trim_left(line_.substr(offset_)).empty()) fail("the end of the line");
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
  if (!is_plain_ascii(text)) replace_no_break_spaces(text);
  return text;
}

Position TextReader::position() const {
  if (!in_line_) return {line_number_ + 1, 1};
  if (line_is_ascii_) return {line_number_, static_cast<std::int64_t>(offset_) + 1};
  return {line_number_, utf8::unchecked::distance(line_.begin(), line_.begin() + offset_) + 1};
}

std::string TextReader::where(Position at) const {
  return formatted("{}:{}:{}", name_, at.line, at.column);
}

void TextReader::fail(Position at, std::string_view expected, std::string_view found) const {
  throw InputError(formatted("{}: expected {}, found {}", where(at), expected, found));
}

void TextReader::fail(std::string_view expected) {
  const std::string_view word = peek_word();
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
