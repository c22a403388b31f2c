#pragma once

#include <cstdint>
#include <limits>

#include "gridproof/core/cell.hpp"
#include "gridproof/core/errors.hpp"

namespace gridproof {

inline constexpr Cost infinity = std::numeric_limits<Cost>::max();

constexpr bool is_infinite(Cost cost) { return cost == infinity || cost == -infinity; }

/// `inf` plus a number is `inf`. Throws a ValueError where there is no such sum.
inline Cost plus(Cost left, Cost right) {
  if (is_infinite(left) || is_infinite(right)) [[unlikely]] {
    if (left == -right) throw ValueError("inf minus inf has no value");
    return is_infinite(left) ? left : right;
  }
  Cost sum = 0;
  if (__builtin_add_overflow(left, right, &sum) || sum == infinity || sum <= -infinity) {
    throw ValueError("the result does not fit in 64 bits");
  }
  return sum;
}

enum class Objective { minimize_sum, minimize_max, maximize_min, maximize_sum };

/// How the costs of moves make up the cost of a route, and which of two routes is better.
struct Scoring {
  Objective objective = Objective::minimize_sum;

  [[nodiscard]] bool minimizes() const { return objective <= Objective::minimize_max; }
  [[nodiscard]] bool adds_costs() const {
    return objective == Objective::minimize_sum || objective == Objective::maximize_sum;
  }
  /// The cost of no route at all, and that of a route before its start.
  [[nodiscard]] Cost worst() const { return minimizes() ? infinity : -infinity; }
  [[nodiscard]] Cost neutral() const { return adds_costs() ? 0 : -worst(); }
  [[nodiscard]] bool is_better(Cost cost, Cost other) const {
    return minimizes() ? cost < other : cost > other;
  }
  /// The cost of a route with one more move.
  [[nodiscard]] Cost extended(Cost route, Cost move) const {
    if (adds_costs()) return route == worst() ? route : plus(route, move);
    return is_better(route, move) ? move : route;
  }

  /// How much better than the worst a cost is, so that zeroed memory stands for no route.
  [[nodiscard]] std::uint64_t merit(Cost cost) const {
    return std::uint64_t{infinity} + static_cast<std::uint64_t>(minimizes() ? -cost : cost);
  }
  [[nodiscard]] Cost cost_of(std::uint64_t merit) const {
    const auto gain = static_cast<Cost>(merit - std::uint64_t{infinity});
    return minimizes() ? -gain : gain;
  }
};

}  // namespace gridproof
