#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridproof/verify/hunt.hpp"

namespace gridproof {

/// Consecutive cases of one series, for one run of the solver.
struct Batch {
  std::size_t lane = 0;
  Series series = Series::tiny;
  std::uint64_t first = 0;
  std::uint64_t count = 0;
};

/// Decides what to run next. Each series has a lane with a share of the time, so cheap and extreme
/// cases both come early. A lane's batches grow until they outweigh the start of the solver.
class Schedule {
 public:
  Schedule(const Workload& workload, const HuntOptions& options);

  /// Absent once a fixed count of cases is used up.
  std::optional<Batch> take();
  /// Takes note of what a batch took in all, and what of that was the solver's.
  void record(const Batch& batch, double total_seconds, double solver_seconds,
              double startup_seconds);
  void count_as_passed(const Batch& batch);

  [[nodiscard]] std::uint64_t passed(Series series) const;

 private:
  struct Lane {
    Series series;
    double share;
    std::uint64_t largest_batch;
    std::uint64_t quota;
    std::uint64_t taken = 0;
    std::uint64_t passed = 0;
    std::uint64_t batch_size = 1;
    int in_flight = 0;
    double seconds = 0;
  };

  std::vector<Lane> lanes_;
};

}  // namespace gridproof
