#include "gridproof/core/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>

namespace gridproof {
namespace {

namespace fs = std::filesystem;
using Limit = std::optional<std::uint64_t>;

/// The least `limit_in(folder)` over the groups of a controller. Inside a container the upper part
/// of a path is hidden, but then the mount itself is the container's group.
template <class LimitIn>
Limit least_limit(const fs::path& membership, const fs::path& mount, const std::string& controller,
                  LimitIn limit_in) {
  Limit least;
  std::ifstream lines(membership);
  for (std::string id, controllers, group; std::getline(lines, id, ':') &&
                                           std::getline(lines, controllers, ':') &&
                                           std::getline(lines, group);) {
    const bool is_listed =
        (',' + controllers + ',').find(',' + controller + ',') != std::string::npos;
    if (!controllers.empty() && !is_listed) continue;
    for (fs::path path = fs::path(group).relative_path();; path = path.parent_path()) {
      const Limit limit = limit_in((is_listed ? mount / controller : mount) / path);
      if (limit && (!least || limit < least)) least = limit;
      if (path.empty()) break;
    }
  }
  return least;
}

}  // namespace

// Where there is no limit, a file says "max" or -1.

Limit ControlGroups::memory_bytes() const {
  return least_limit(membership_, mount_, "memory", [](const fs::path& folder) -> Limit {
    for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
      if (std::uint64_t bytes = 0; std::ifstream(folder / name) >> bytes) return bytes;
    }
    return std::nullopt;
  });
}

Limit ControlGroups::cores() const {
  return least_limit(membership_, mount_, "cpu", [](const fs::path& folder) -> Limit {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    std::ifstream(folder / "cpu.max") >> quota >> period;
    std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
    std::ifstream(folder / "cpu.cfs_period_us") >> period;
    if (quota <= 0 || period <= 0) return std::nullopt;
    return (quota + period - 1) / period;
  });
}

std::uint64_t usable_memory() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * getpagesize());
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return std::min(bytes, ControlGroups().memory_bytes().value_or(bytes));
}

unsigned usable_cores() {
  cpu_set_t allowed{};
  sched_getaffinity(0, sizeof allowed, &allowed);
  const auto cores = static_cast<std::uint64_t>(std::max(CPU_COUNT(&allowed), 1));
  return static_cast<unsigned>(std::min(cores, ControlGroups().cores().value_or(cores)));
}

}  // namespace gridproof
