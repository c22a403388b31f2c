#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/model/model.hpp"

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

/// In reading order.
using CellCosts = std::vector<std::pair<Point, Number>>;

/// What the routes of one model come to. A question that has no answer throws a ValueError.
class Routes {
 public:
  virtual ~Routes() = default;

  /// Absent if no goal can be reached.
  virtual const std::optional<FoundRoute>& best() = 0;
  /// The best cost of each cell that can be reached.
  virtual CellCosts cell_costs() = 0;
  virtual std::vector<Point> cells_on_best() = 0;
  /// In decimal. A modulus of 0 asks for the exact count.
  virtual std::string count(bool only_best, Number modulus) = 0;
  [[nodiscard]] virtual std::uint64_t bytes() const = 0;
};

/// By BGL's algorithms on the explicit graph.
std::unique_ptr<Routes> routes_on_graph(Model& model);
/// Under `no revisits`, by trying every route.
std::unique_ptr<Routes> routes_without_revisits(Model& model);

}  // namespace gridproof::language
