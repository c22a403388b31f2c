#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace gridproof {

/// What the descendants of a process have used so far.
struct Usage {
  double cpu_seconds = 0;
  /// Time spent ready to run while the machine was busy with others.
  double queued_seconds = 0;
  std::uint64_t resident_bytes = 0;
};

/// These read /proc.
std::vector<pid_t> children_of(pid_t process);
Usage usage_below(pid_t process);

}  // namespace gridproof
