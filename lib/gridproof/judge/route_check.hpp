#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "gridproof/core/case.hpp"

namespace gridproof {

struct RouteFault {
  /// The first cell that is wrong; the length of the route if it stops short.
  std::size_t index = 0;
  std::string reason;
};

/// A solver's route, followed on the rules.
struct RouteReport {
  std::optional<RouteFault> fault;
  /// Of the whole route, if it has no fault.
  Cost cost = 0;
};

/// Requires a route that is not empty. Its cells may lie anywhere.
RouteReport check_route(const Puzzle& puzzle, const Route& route);

}  // namespace gridproof
