#pragma once

#include "gridproof/synthesis/ends.hpp"

/// Changes to a painted board that depend on its ends.
namespace gridproof::language {

/// Opens the two ends, and a staircase between them if the walls keep them apart.
void clear_way(Workbench& bench, Ends ends);
/// Requires a board with walls. A relay of keys moves the start.
void add_obstacles(Workbench& bench, Obstacles obstacles, Ends& ends);

}  // namespace gridproof::language
