#include "gridproof/run/surroundings.hpp"

#include <algorithm>
#include <csignal>

#include "gridproof/core/machine.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

rlim_t hard_limit(decltype(RLIMIT_CORE) resource) {
  rlimit limit{};
  getrlimit(resource, &limit);
  return limit.rlim_max;
}

}  // namespace

void set_soft_limit(decltype(RLIMIT_CORE) resource, rlim_t value) {
  const rlim_t hard = hard_limit(resource);
  const rlimit limit{std::min(value, hard), hard};
  setrlimit(resource, &limit);
}

std::optional<std::string> limit_behind(const Exit& crash, const RunLimits& limits,
                                        bool could_recurse_deeply) {
  const auto allows = [](std::string_view name, std::uint64_t bytes) {
    return formatted("{} allows only {} MB", name, bytes / megabyte);
  };
  if (crash.died_of(SIGSEGV) && could_recurse_deeply &&
      hard_limit(RLIMIT_STACK) < limits.memory_bytes) {
    return allows("ulimit -s", hard_limit(RLIMIT_STACK));
  }
  if (crash.died_of(SIGXFSZ) && hard_limit(RLIMIT_FSIZE) < largest_own_file) {
    return allows("ulimit -f", hard_limit(RLIMIT_FSIZE));
  }
  if (crash.died_of(SIGKILL) || crash.died_of(SIGXCPU)) {
    if (static_cast<double>(hard_limit(RLIMIT_CPU)) <= limits.cpu_seconds) {
      return formatted("ulimit -t allows only {} s", hard_limit(RLIMIT_CPU));
    }
    const auto memory = ControlGroups().memory_bytes();
    if (memory && *memory < 2 * limits.memory_bytes) return allows("the container", *memory);
  }
  for (const auto& [resource, name] :
       {std::pair(RLIMIT_AS, "ulimit -v"), {RLIMIT_DATA, "ulimit -d"}}) {
    if (hard_limit(resource) < limits.memory_bytes) return allows(name, hard_limit(resource));
  }
  return std::nullopt;
}

}  // namespace gridproof
