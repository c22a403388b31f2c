#pragma once

#include <functional>

namespace gridproof {

/// Runs `work(0)` here and `work(1)` to `work(jobs - 1)` on threads of their own. An exception is
/// passed on once all have ended.
void in_parallel(unsigned jobs, const std::function<void(unsigned)>& work);

}  // namespace gridproof
