#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gridproof/octile/hierarchy.hpp"

namespace gridproof {

/// Lower bounds from the triangle inequality (ALT), for a symmetric graph: no way from v to a goal
/// is shorter than the difference of their distances to a landmark. This tells A* of the detours
/// that obstacles force, which the octile distance cannot.
class Landmarks {
 public:
  static constexpr std::size_t count = 16;
  /// Modulo 2³², so that they fill one cache line. A difference that wraps round only comes out
  /// smaller, and is still a consistent bound.
  struct alignas(64) Distances : std::array<std::uint32_t, count> {};

  /// Finds the connected components, and gives the largest its landmarks, around its rim.
  Landmarks(const StateGraph& graph, const Hierarchy& hierarchy, unsigned jobs);

  [[nodiscard]] std::uint32_t component(Vertex vertex) const { return components_[vertex]; }

  /// The distances of a cell that has these links, which must not be empty.
  [[nodiscard]] Distances distances_via(std::span<const Shortcut> links) const;

  void prefetch(Vertex vertex) const { __builtin_prefetch(&rows_[vertex]); }
  [[nodiscard]] Cost bound(Vertex vertex, const Distances& goal) const {
    std::int32_t highest = 0;
    std::int32_t lowest = 0;
    // Unrolled, the loop would not be vectorised.
#pragma GCC unroll 1
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
      const auto difference = static_cast<std::int32_t>(rows_[vertex][landmark] - goal[landmark]);
      highest = std::max(highest, difference);
      lowest = std::min(lowest, difference);
    }
    return std::max(Cost{highest}, -Cost{lowest});
  }

 private:
  void find_components(const StateGraph& graph);

  std::vector<std::uint32_t> components_;
  std::uint32_t largest_ = 0;
  std::array<std::vector<Cost>, count> exact_;  // For each landmark, the distance of each vertex.
  std::vector<Distances> rows_;                 // Zero outside the largest component.
};

}  // namespace gridproof
