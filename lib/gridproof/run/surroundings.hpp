#pragma once

#include <sys/resource.h>

#include <optional>
#include <string>

#include "gridproof/run/run.hpp"

/// The limits that gridproof was started under, which a judge would not have.
namespace gridproof {

/// A solver may keep a log, but not fill the disk.
inline constexpr std::uint64_t largest_own_file = 1024 * megabyte;

/// As near to `value` as the hard limit allows.
void set_soft_limit(decltype(RLIMIT_CORE) resource, rlim_t value);

/// Such a limit that may have caused a crash, in words. `could_recurse_deeply` says that the input
/// was large enough for a right solver to fill a small stack.
std::optional<std::string> limit_behind(const Exit& crash, const RunLimits& limits,
                                        bool could_recurse_deeply);

}  // namespace gridproof
