#pragma once

#include <sys/types.h>

#include <cstdint>

namespace gridproof {

/// What a running process and its descendants have used so far.
struct Usage {
  double cpu_seconds = 0;
  /// Time spent ready to run while the machine was busy with others.
  double queued_seconds = 0;
  std::uint64_t resident_bytes = 0;
};

/// Reads /proc.
Usage usage_of(pid_t process);

}  // namespace gridproof
