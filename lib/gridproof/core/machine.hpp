#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

/// What this process may use, which in a container is less than the machine has.
namespace gridproof {

/// The limits of the control groups that a process is in, version 1 or 2, and of those above them.
class ControlGroups {
 public:
  /// `membership` is in the form of /proc/self/cgroup.
  explicit ControlGroups(std::filesystem::path membership = "/proc/self/cgroup",
                         std::filesystem::path mount = "/sys/fs/cgroup")
      : membership_(std::move(membership)), mount_(std::move(mount)) {}

  [[nodiscard]] std::optional<std::uint64_t> memory_bytes() const;
  /// Rounded up.
  [[nodiscard]] std::optional<std::uint64_t> cores() const;

 private:
  std::filesystem::path membership_;
  std::filesystem::path mount_;
};

/// The least of the machine's memory, the container's, `ulimit -v` and `ulimit -d`.
std::uint64_t usable_memory();
unsigned usable_cores();

}  // namespace gridproof
