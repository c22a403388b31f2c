#pragma once

#include "gridproof/generate/shape.hpp"
#include "gridproof/synthesis/breach.hpp"
#include "gridproof/synthesis/recipe.hpp"

namespace gridproof::language {

/// What a case is to be like.
struct Order {
  Recipe recipe;
  gridproof::Shape shape;
  FixedSides fixed = {};
  /// Lists and queries may be as long as the judge allows.
  bool is_large = false;
};

/// One try at a valid case on a fresh bench. Gives the fact that it could not keep, if any.
std::optional<Breach> make_instance(Workbench& bench, const Order& order);

/// Moves the number that `within` reads to the least that lets the best route pass, plus `offset`,
/// or as near as its limits allow. Requires a cost bound.
void aim_at_cost(Workbench& bench, Number offset);

/// Turns the walls that are drawn on the board into the list of points that the input has for them.
void list_walls(Workbench& bench);

/// How often to try something that goes over all the cells.
int affordable_tries(double cells, int least, int most);

}  // namespace gridproof::language
