#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "gridproof/core/case.hpp"
#include "gridproof/count/options.hpp"

namespace gridproof {

/// The number of routes, in decimal. Throws a LimitError if counting them would take too long.
std::string count_routes(const Puzzle& puzzle, RouteKind kind, const CountOptions& options = {});

/// Shows `visit` the routes, in a fixed order, for as long as it returns true. Throws a
/// LimitError if the next one is too hard to find.
void list_routes(const Puzzle& puzzle, RouteKind kind, const MemoryBudget& memory,
                 const std::function<bool(const Route&)>& visit);

}  // namespace gridproof
