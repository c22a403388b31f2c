#include "gridproof/verify/schedule.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

namespace gridproof {
namespace {

struct Plan {
  Series series;
  /// Of the time, in percent.
  int time_share;
  /// Of a fixed count of cases, in percent.
  std::uint64_t case_share;
  /// The cells of a typical board, or 0 for the judge's largest.
  std::int64_t cells;
};

constexpr std::array plans{
    Plan{Series::tiny, 20, 30, 8},
    Plan{Series::small, 22, 30, 32},
    Plan{Series::limit, 30, 8, 0},
    Plan{Series::medium, 14, 20, 256},
    Plan{Series::big_then_small, 5, 6, 512},
    Plan{Series::line, 3, 3, 256},
    Plan{Series::large, 6, 3, 0},
};

std::int64_t written_cells(const Workload& workload, const Plan& plan) {
  return workload.most_written_cells == 0 ? 1
         : plan.cells == 0                ? workload.most_written_cells
                                          : plan.cells;
}

/// An input stays about as small as a judge's, because a right solver may read it into a buffer.
std::uint64_t largest_batch(const Workload& workload, const Plan& plan) {
  constexpr std::int64_t cells_per_input = 100'000;
  return static_cast<std::uint64_t>(
      std::clamp<std::int64_t>(cells_per_input / written_cells(workload, plan), 1,
                               std::min<std::int64_t>(workload.most_cases, 1000)));
}

}  // namespace

Schedule::Schedule(const Workload& workload, const HuntOptions& options) {
  const std::uint64_t total = options.cases ? options.shard.share_of(*options.cases) : 0;
  std::uint64_t shares = 0;
  std::uint64_t given = 0;
  for (const Plan& plan : plans) {
    shares += plan.case_share;
    const std::uint64_t quota = options.cases ? (total * shares + 99) / 100 - given
                                              : std::numeric_limits<std::uint64_t>::max();
    given += quota;
    lanes_.push_back(
        {plan.series, static_cast<double>(plan.time_share), largest_batch(workload, plan), quota});
    // A slow board would hold up the report of a fault on a small one, so those get a head start.
    if (workload.is_slow_to_solve && plan.series != Series::tiny && plan.series != Series::small) {
      lanes_.back().seconds = plan.time_share / 100.0;
    }
  }
}

std::optional<Batch> Schedule::take() {
  // A lane with a run under way has spent more than it has been charged.
  const auto debt = [](const Lane& lane) {
    return std::tuple(lane.taken == lane.quota, lane.in_flight > 0 && lane.passed == 0,
                      lane.seconds / lane.share);
  };
  const auto lane = std::ranges::min_element(lanes_, {}, debt);
  if (lane->taken == lane->quota) return std::nullopt;
  const Batch batch{static_cast<std::size_t>(lane - lanes_.begin()), lane->series, lane->taken,
                    std::min(lane->batch_size, lane->quota - lane->taken)};
  lane->taken += batch.count;
  ++lane->in_flight;
  return batch;
}

void Schedule::record(const Batch& batch, double total_seconds, double solver_seconds,
                      double startup_seconds) {
  Lane& lane = lanes_[batch.lane];
  --lane.in_flight;
  lane.seconds += total_seconds;
  const double aim = 0.03 + startup_seconds;
  // Making and solving the cases may take far longer than the solver does.
  const double growth = std::min({8.0, aim / std::max(solver_seconds - startup_seconds, 1e-6),
                                  3 * aim / std::max(total_seconds - solver_seconds, 1e-6)});
  // Two cases at least, where the format allows, or state left over from one could never show.
  const auto size = static_cast<std::uint64_t>(static_cast<double>(batch.count) * growth);
  lane.batch_size = std::min(std::max<std::uint64_t>(size, 2), lane.largest_batch);
}

void Schedule::count_as_passed(const Batch& batch) { lanes_[batch.lane].passed += batch.count; }

std::uint64_t Schedule::passed(Series series) const {
  return std::ranges::find(lanes_, series, &Lane::series)->passed;
}

}  // namespace gridproof
