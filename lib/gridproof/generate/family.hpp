#pragma once

#include <string_view>
#include <vector>

#include "gridproof/generate/canvas.hpp"

namespace gridproof {

/// Where the ends of a query go, unless the format pins them.
enum class Placement { anywhere, corners, opposite_corners, far_apart, edges, adjacent };

/// What goes on the route once it is known.
enum class Obstacles { none, doors, key_relay, walls };

/// One floor of a board in the making.
struct Draft : Canvas {
  const Problem& problem;
  Placement placement = Placement::anywhere;
  /// Whether a blocked route may be dug free, so that not too many cases are unreachable.
  bool may_dig = true;
  /// Walls go round the goal once it is placed.
  bool wall_in_goal = false;
  Obstacles obstacles = Obstacles::none;
  bool many_starts = false;
  bool exact_budget = false;
};

/// A kind of board that catches a kind of fault.
struct Family {
  std::string_view name;
  std::string_view description;
  bool (*suits)(const Problem&);
  void (*draw)(Draft&);
  /// It aims at a rule that few problems have, and so is drawn more often.
  bool is_trap = false;
};

/// The families that make sense under a problem's rules, those most likely to break a solver at
/// the limits first.
std::vector<const Family*> families_for(const Problem& problem);

}  // namespace gridproof
