#include "gridproof/core/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(name_, other.name_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

File File::open(const std::string& path) {
  File file = path == "-" ? File(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "<stdin>")
                          : File(::open(path.c_str(), O_RDONLY | O_CLOEXEC), printable(path));
  struct stat status {};
  if (file.descriptor_ < 0 || fstat(file.descriptor_, &status) != 0) {
    refuse_with_errno("read", file.name_);
  }
  if (S_ISDIR(status.st_mode)) {
    throw InputError(file.name_ + ":1:1: expected a text file, found a directory");
  }
  return file;
}

std::uint64_t File::size() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return 0;
  return static_cast<std::uint64_t>(status.st_size);
}

std::size_t File::read(std::span<char> buffer) const {
  const auto count = TEMP_FAILURE_RETRY(::read(descriptor_, buffer.data(), buffer.size()));
  if (count < 0) refuse_with_errno("read", name_);
  return static_cast<std::size_t>(count);
}

std::string File::read_all(std::size_t limit) const {
  constexpr std::size_t least = 4096;
  std::string text(std::min<std::size_t>(size(), limit) + least, '\0');
  std::size_t filled = 0;
  while (filled <= limit) {
    if (filled == text.size()) text.resize(std::min(filled * 2, limit + least));
    const std::size_t count = read(std::span(text).subspan(filled));
    if (count == 0) break;
    filled += count;
  }
  text.resize(filled);
  return text;
}

void File::write(std::string_view text) const {
  while (!text.empty()) {
    const auto count = TEMP_FAILURE_RETRY(::write(descriptor_, text.data(), text.size()));
    if (count < 0) refuse_with_errno("write", name_);
    text.remove_prefix(static_cast<std::size_t>(count));
  }
}

void refuse_with_errno(std::string_view action, std::string_view name) {
  throw Refusal(
      formatted("cannot {} {}: {}", action, name, std::generic_category().message(errno)));
}

}  // namespace gridproof
