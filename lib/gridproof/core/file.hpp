#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace gridproof {

/// Owns a file descriptor.
class File {
 public:
  File() = default;
  File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  /// Opens `path` for reading; `-` is standard input. Throws a Refusal that says why not.
  static File open(const std::string& path);

  [[nodiscard]] int descriptor() const { return descriptor_; }
  /// Fit to print.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// 0 for anything but a regular file.
  [[nodiscard]] std::uint64_t size() const;

  /// Reads what is ready; 0 at the end.
  [[nodiscard]] std::size_t read(std::span<char> buffer) const;
  /// Reads to the end, or a little past `limit` bytes.
  [[nodiscard]] std::string read_all(std::size_t limit) const;
  void write(std::string_view text) const;

 private:
  int descriptor_ = -1;
  std::string name_;
};

/// Throws a Refusal such as "cannot write x: No space left on device", from `errno`.
[[noreturn]] void refuse_with_errno(std::string_view action, std::string_view name);

}  // namespace gridproof
