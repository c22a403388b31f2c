#pragma once

#include <optional>
#include <vector>

#include "gridproof/octile/climb.hpp"
#include "gridproof/octile/reduced_map.hpp"

namespace gridproof {

struct MapRoute {
  /// Absent if there is no route.
  std::optional<Cost> cost = {};
  /// Filled only on request.
  Route route = {};
};

/// Answers queries on a reduced map, exactly. Each thread needs its own.
class ReducedSearch {
 public:
  explicit ReducedSearch(const ReducedMap& map)
      : map_(map), from_start_(map.hierarchy()), from_goal_(map.hierarchy()) {}

  MapRoute find(Cell start, Cell goal, bool want_route);

 private:
  void link(Cell end, std::vector<Shortcut>& links);
  /// The vertex at which the cheapest route meets the goal's climb.
  Vertex find_summit(Cell goal);
  [[nodiscard]] Route expand(Cell start, Vertex summit, Cell goal) const;

  const ReducedMap& map_;
  Climb from_start_;
  Climb from_goal_;
  std::vector<Step> found_links_;
  std::vector<Shortcut> start_links_;
  std::vector<Shortcut> goal_links_;
};

}  // namespace gridproof
