#pragma once

#include <cstdint>
#include <string>

#include "gridproof/search/graph_routes.hpp"

namespace gridproof {

/// The paths of the explicit graph from a start to a goal, or only the best, in decimal. Unlike a
/// route, a path may go on past a goal. A modulus of 0 asks for the exact count.
std::string count_ways(GraphRoutes& routes, bool only_best, std::uint64_t modulus);

}  // namespace gridproof
