#pragma once

#include <future>
#include <vector>

namespace gridproof {

/// Runs `work(0)` here and `work(1)` to `work(jobs - 1)` on threads of their own. An exception is
/// passed on once all have ended.
template <class Work>
void in_parallel(unsigned jobs, const Work& work) {
  std::vector<std::future<void>> others;
  for (unsigned job = 1; job < jobs; ++job)
    others.push_back(std::async(std::launch::async, work, job));
  work(0U);
  for (std::future<void>& other : others) other.get();
}

}  // namespace gridproof
