#pragma once

#include "gridproof/generate/family.hpp"

/// Ways to fill a draft, from which the families are made.
namespace gridproof::patterns {

void scatter_walls(Canvas& canvas, int percent);
/// Monsters, guards or digits at a random density, or a few keys and doors.
void scatter_extras(Draft& draft);
/// Every open cell gets the dearest price; under keys, every key and door appears.
void make_dearest(Draft& draft);

/// Each of these three is one corridor, as long as it can be.
void serpentine(Canvas& canvas);
void spiral(Canvas& canvas);
void zigzag(Canvas& canvas);

/// Exactly one route between any two open cells.
void perfect_maze(Canvas& canvas, int wall_thickness = 1);
/// Straight walls with a gap or two.
void barriers(Canvas& canvas);

}  // namespace gridproof::patterns
