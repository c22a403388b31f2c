#pragma once

#include <cstdint>
#include <limits>
#include <random>
#include <vector>

#include "gridproof/count/route_space.hpp"
#include "gridproof/search/marks.hpp"

namespace gridproof {

inline constexpr std::uint64_t no_work_limit = std::numeric_limits<std::uint64_t>::max();

/// Steps through the routes of a space, in a fixed order: depth first, on a stack of its own. It
/// enters a branch only once a search has found a way on to a goal, and takes that way first.
class RouteWalker {
 public:
  explicit RouteWalker(const RouteSpace& space);

  /// Moves to the next route; false when none is left, or when `work()` has passed `work_limit`.
  bool advance(std::uint64_t work_limit);
  /// Knuth's estimate of how many routes there are, from random ones, for about `work` steps. It
  /// stops short once the estimate is sure to pass `enough`. Requires a walker that is yet to
  /// advance.
  double estimate_routes(std::uint64_t work, double enough);

  [[nodiscard]] const Route& route() const { return route_; }
  /// How many vertices were looked at so far.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  static constexpr Vertex none = std::numeric_limits<Vertex>::max();

  struct Frame {
    Vertex vertex;
    /// The successor that was taken first, out of turn.
    Vertex taken = none;
    std::uint32_t edges_tried = 0;
  };

  /// Marks for one search after another, to which the spots of the route are walls.
  class Marks : public ParentLinks {
   public:
    explicit Marks(const RouteWalker& walker)
        : walker_(walker),
          stamps_(walker.space_.spots.size()),
          parents_(walker.space_.spots.size()) {}

    void forget() { ++stamp_; }
    [[nodiscard]] bool has(Vertex vertex) const { return stamps_[vertex] == stamp_; }
    bool claim(Vertex vertex, Link parent) {
      if (has(vertex) || walker_.is_used(vertex)) return false;
      stamps_[vertex] = stamp_;
      parents_[vertex] = parent;
      return true;
    }
    [[nodiscard]] Vertex parent(Vertex vertex) const { return parents_[vertex]; }

   private:
    const RouteWalker& walker_;
    ZeroedArray<std::uint64_t> stamps_;
    ZeroedArray<Vertex> parents_;
    std::uint64_t stamp_ = 0;
  };

  Vertex next_branch();
  /// A path from `branch` to a goal, clear of the route so far; empty if there is none.
  std::vector<Vertex> way_on(Vertex branch);
  void enter(Vertex branch);
  double sample_route(std::minstd_rand& random, std::uint64_t work_limit, double enough);
  [[nodiscard]] bool is_used(Vertex vertex) const {
    return !space_.is_dag && used_[space_.spots[vertex]];
  }
  void push(Vertex vertex);
  void pop();

  const RouteSpace& space_;
  std::vector<Vertex> goals_;
  ZeroedArray<bool> used_;
  Marks from_branch_;
  Marks from_goals_;
  std::vector<Frame> frames_;
  Route route_;
  std::size_t starts_tried_ = 0;
  std::uint64_t work_ = 0;
};

/// The most vertices that a count by depth-first search may look at.
inline constexpr std::uint64_t most_walking_work = 500'000'000;

/// Counts the routes one by one. Throws a LimitError if that is too much work.
std::uint64_t count_by_walking(const RouteSpace& space, const CountOptions& options);

}  // namespace gridproof
