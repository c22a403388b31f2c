#pragma once

#include "gridproof/core/problem.hpp"
#include "gridproof/generate/random.hpp"

/// Changes to a board that depend on the ends of its first query.
namespace gridproof {

void wall_in_goal(const Problem& problem, Case& item);
/// Clears a staircase from the start to the goal.
void dig_route(const Problem& problem, Case& item, Random& random);
/// Puts walls across the route: as many as may be broken, or one more.
void block_route(const Problem& problem, Case& item, Random& random);
/// Puts doors on the route, and their keys before or behind them.
void lock_route(const Problem& problem, Case& item, Random& random);
/// Puts each key behind the door before it, at the other end of the route, and the start between.
void relay_keys(const Problem& problem, Case& item);

}  // namespace gridproof
