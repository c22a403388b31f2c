#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "gridproof/count/options.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// The number of routes, in decimal. Throws a LimitError if counting them would take too long.
std::string count_routes(Puzzle& puzzle, RouteKind kind, CountOptions options = {});

/// Shows `visit` the routes, in a fixed order, for as long as it returns true. Throws a
/// LimitError if the next one is too hard to find.
void list_routes(Puzzle& puzzle, RouteKind kind, const std::function<bool(const Route&)>& visit);

}  // namespace gridproof
