#pragma once

#include "gridproof/generate/canvas.hpp"

/// Ways to draw walls, from which the families are made.
namespace gridproof::patterns {

void scatter_walls(Canvas& canvas, int percent);

/// Each of these three is one corridor, as long as it can be.
void serpentine(Canvas& canvas);
void spiral(Canvas& canvas);
void zigzag(Canvas& canvas);

/// Exactly one route between any two open cells.
void perfect_maze(Canvas& canvas, int wall_thickness = 1);
/// A perfect maze with holes in its walls.
void maze_with_loops(Canvas& canvas);
/// Straight walls with a gap or two.
void barriers(Canvas& canvas);

}  // namespace gridproof::patterns
