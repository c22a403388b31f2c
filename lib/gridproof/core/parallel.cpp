#include "gridproof/core/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <future>
#include <vector>

namespace gridproof {
namespace {

cpu_set_t allowed_cores() {
  cpu_set_t cores{};
  sched_getaffinity(0, sizeof cores, &cores);
  return cores;
}

/// Linux may leave a new thread on its parent's core for longer than our whole job takes.
void move_off(int core) {
  if (core < 0 || sched_getcpu() != core) return;
  const cpu_set_t allowed = allowed_cores();
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<unsigned>(core), &others);
  if (sched_setaffinity(0, sizeof others, &others) == 0) {
    sched_setaffinity(0, sizeof allowed, &allowed);
  }
}

}  // namespace

void in_parallel(unsigned jobs, const std::function<void(unsigned)>& work) {
  std::vector<std::future<void>> others;
  for (unsigned job = 1; job < jobs; ++job) {
    // A job for which no thread can be had runs here, after the first.
    others.push_back(
        std::async(std::launch::async | std::launch::deferred, [&work, job, home = sched_getcpu()] {
          move_off(home);
          work(job);
        }));
    sched_yield();
  }
  work(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace gridproof
