#pragma once

#include <cstdint>
#include <string>

namespace gridproof {

inline constexpr std::uint64_t megabyte = std::uint64_t{1} << 20;

struct RunLimits {
  double cpu_seconds = 0;
  /// Resident memory. An address-space limit would kill the JVM and AddressSanitizer.
  std::uint64_t memory_bytes = 0;
  std::size_t output_bytes = 0;
};

enum class Ending { exited, signalled, out_of_time, out_of_memory, too_much_output, cancelled };

/// How a program ended, and what it took.
struct Exit {
  Ending ending = Ending::exited;
  /// The exit code, or the signal.
  int code = 0;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
  [[nodiscard]] bool died_of(int signal) const {
    return ending == Ending::signalled && code == signal;
  }
};

struct Run : Exit {
  std::string output = {};
  /// The start and the end of standard error.
  std::string errors = {};
};

}  // namespace gridproof
