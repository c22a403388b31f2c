#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridproof/core/file.hpp"

namespace gridproof::cli {

/// Where results go: standard output, or a file that appears whole or not at all.
class Output {
 public:
  explicit Output(const std::optional<std::string>& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Without `commit`, standard output still gets what was written, and a file stays as it was.
  ~Output();

  /// Append to this, then call `written`.
  std::string& text() { return buffer_; }
  void written();
  void write(std::string_view text);
  void flush();
  void commit();

 private:
  File file_;
  std::string buffer_;
  bool is_terminal_ = false;
  std::filesystem::path target_;
  std::string temporary_;  // Empty when writing in place.
};

void write_file(const std::optional<std::string>& path, std::string_view text);
/// Throws now the Refusal that writing to `path` would throw later.
void require_writable(const std::string& path);
/// Throws a Refusal if `output` is, under any name, one of `inputs`, where `-` is standard input.
void require_apart(const std::string& output, std::span<const std::string> inputs);

}  // namespace gridproof::cli
