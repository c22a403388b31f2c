#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/core/file.hpp"

namespace gridproof {

/// Splits a file into lines at LF, CR and CRLF, holding little more than one line at a time.
/// A returned line is valid until the next call.
class LineSource {
 public:
  explicit LineSource(File file);
  explicit LineSource(std::string text);

  std::optional<std::string_view> next();
  /// The line `distance` lines after the one that `next` would return.
  std::optional<std::string_view> peek(std::size_t distance);
  /// The size of the whole input where it is known, else 0.
  [[nodiscard]] std::uint64_t size() const { return size_; }

 private:
  /// The length of the line that starts `offset` bytes after `begin_`.
  std::optional<std::size_t> measure_line(std::size_t offset);
  bool read_more();
  void unify_line_ends(std::size_t from);

  std::optional<File> file_;
  std::uint64_t size_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool after_carriage_return_ = false;
  // Where the last peek stood, so that looking further ahead need not start over.
  std::size_t peeked_lines_ = 0;
  std::size_t peeked_bytes_ = 0;
};

}  // namespace gridproof
