#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/core/text_reader.hpp"

namespace gridproof {

/// Lines held in memory, for the forms of a board that can only be told by seeing all of it. Any
/// view of its text stands for a place in the file.
class Passage {
 public:
  /// Takes lines from `reader` for as long as `takes(line)`.
  Passage(TextReader& reader, const std::function<bool(std::string_view)>& takes);
  Passage(const Passage&) = delete;
  Passage& operator=(const Passage&) = delete;

  /// Each line ends in a line feed.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::vector<std::string_view> lines() const;
  [[nodiscard]] const TextReader& reader() const { return reader_; }

  /// Where `part` starts. It takes a pass over the text.
  [[nodiscard]] Position position(std::string_view part) const;
  [[noreturn]] void fail(std::string_view at, std::string_view expected,
                         std::string_view found) const {
    reader_.fail(position(at), expected, found);
  }

 private:
  const TextReader& reader_;
  Position start_;
  std::string text_;
};

}  // namespace gridproof
