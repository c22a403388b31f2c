#pragma once

#include <vector>

#include "gridproof/instance/instance.hpp"

namespace gridproof::language {

/// One move of a route. `time` is the cost before it.
struct RouteStep {
  Point here;
  Point there;
  Point dir;
  Number cost = 0;
  Number time = 0;
};

struct FoundRoute {
  Point start = {};
  std::vector<RouteStep> steps = {};
  Number cost = 0;
};

inline Route cells_of(const FoundRoute& route, const Instance& instance) {
  Route cells{instance.cell_of(route.start)};
  for (const RouteStep& step : route.steps) cells.push_back(instance.cell_of(step.there));
  return cells;
}

/// A step as an expression sees it.
inline Value value_of(const RouteStep& step) {
  return Value::list({step.here, step.there, step.dir, step.cost, step.time});
}

}  // namespace gridproof::language
