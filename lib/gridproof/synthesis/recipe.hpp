#pragma once

#include "gridproof/generate/canvas.hpp"

namespace gridproof::language {

/// What the cells between the walls hold.
enum class Ground { open, mixed, dearest, slope };

/// Where the ends go, unless they are fixed or a corridor has its own.
enum class Placement { anywhere, corners, opposite_corners, far_apart, edges, adjacent };

/// What is put in the way once the ends are known.
enum class Obstacles { none, walled_goal, breakable_goal, breakable_walls, doors, key_relay };

/// How to make a case of one kind.
struct Recipe {
  /// Null for no walls.
  void (*draw_walls)(Canvas&) = nullptr;
  Ground ground = Ground::open;
  Placement placement = Placement::anywhere;
  Obstacles obstacles = Obstacles::none;
  bool has_many_starts = false;
  bool has_exact_bound = false;
};

}  // namespace gridproof::language
