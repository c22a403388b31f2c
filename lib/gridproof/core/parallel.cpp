#include "gridproof/core/parallel.hpp"

#include <future>
#include <vector>

namespace gridproof {

void in_parallel(unsigned jobs, const std::function<void(unsigned)>& work) {
  std::vector<std::future<void>> others;
  for (unsigned job = 1; job < jobs; ++job) {
    // A job for which no thread can be had runs here, after the first.
    others.push_back(std::async(std::launch::async | std::launch::deferred, std::cref(work), job));
  }
  work(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace gridproof
