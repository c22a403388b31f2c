#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/core/line_source.hpp"
#include "gridproof/core/memory.hpp"

namespace gridproof {

/// 1-based; columns count characters.
struct Position {
  std::int64_t line = 1;
  std::int64_t column = 1;
};

/// Whether `c` parts two words: a blank, or what a spreadsheet puts around a field.
constexpr bool is_gap(char c) {
  return c <= ';' && (c == ' ' || c == ',' || c == ';' || c == '\t' || c == '"');
}

std::vector<std::string_view> split_at_gaps(std::string_view line);

/// Whether `line` only wraps the data: a Markdown fence, or the `sep=` line of a spreadsheet.
bool is_wrapping(std::string_view line);

/// Reads words, numbers and lines from text as people save it: with any line ends, a byte-order
/// mark or no-break spaces. Every error is an InputError that names its place.
/// A returned view is valid until the reader moves to another line.
class TextReader {
 public:
  explicit TextReader(File file);
  TextReader(std::string name, std::string text);
  TextReader(const TextReader&) = delete;
  TextReader& operator=(const TextReader&) = delete;

  /// Skips blanks, and lines that hold no word; true if nothing else is left.
  bool at_end();
  /// The next word, on whichever line; empty at the end.
  std::string_view peek_word();
  std::string_view read_word();
  /// Reads the first `length` bytes of the word that `peek_word` has just given.
  void read_start_of_word(std::size_t length);
  /// Reads the next word, which must be `word`.
  void expect_word(std::string_view word);
  /// Reads a whole number from `least` to `most`. `what` names it in errors.
  std::int64_t read_integer(std::string_view what, std::int64_t least, std::int64_t most);
  int read_int(std::string_view what, int least, int most) {
    return static_cast<int>(read_integer(what, least, most));
  }
  /// Requires that a line that was read from holds nothing more, and leaves it.
  void end_line();

  /// What is left of the current line, or else the next line, even a blank one.
  std::optional<std::string_view> peek_line();
  std::optional<std::string_view> read_line();
  /// The line `distance` lines after the one that `peek_line` gives.
  std::optional<std::string> look_ahead(std::size_t distance);

  /// Where the next character stands.
  [[nodiscard]] Position position() const;
  /// Where the word or line that was read last starts.
  [[nodiscard]] Position last_position() const { return last_.value_or(Position{}); }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// "FILE:LINE:COLUMN".
  [[nodiscard]] std::string where(Position at) const;
  [[noreturn]] void fail(Position at, std::string_view expected, std::string_view found) const;
  /// Fails at the next word.
  [[noreturn]] void fail(std::string_view expected);
  /// Tells the user of a liberty taken with the text.
  void note(Position at, std::string_view message) const;
  /// Records that the text is clear, but not in the form that a judge would accept.
  void mark_nonstandard(Position at, std::string_view message);
  [[nodiscard]] const std::optional<std::string>& nonstandard() const { return nonstandard_; }

  /// The size of the whole input where it is known, else 0.
  [[nodiscard]] std::uint64_t size() const { return source_.size(); }

  /// Receives each note.
  std::function<void(const std::string&)> on_note;
  /// Bounds the boards that are read.
  MemoryBudget memory;

 private:
  bool load_line();
  void clean_line();
  void skip_gaps();

  std::string name_;
  LineSource source_;
  std::string_view line_;
  std::string
      own_line_;  // Holds `line_` once it differs from the file or must outlive a look ahead.
  bool in_line_ = false;
  bool line_is_ascii_ = true;
  bool seen_text_ = false;
  std::int64_t line_number_ = 0;
  std::size_t offset_ = 0;
  std::optional<Position> last_;
  std::optional<std::string> nonstandard_;
};

}  // namespace gridproof
