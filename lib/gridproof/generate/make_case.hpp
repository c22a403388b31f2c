#pragma once

#include "gridproof/generate/family.hpp"
#include "gridproof/generate/shape.hpp"

namespace gridproof {

/// A case of a family, flipped or transposed at random, that keeps every promise of the judge.
/// The shape must be within the limits and have room for the ends.
Case make_case(const Problem& problem, const Family& family, Shape shape, int query_count,
               Random& random);

/// Gives each end a cell that it may stand on.
void fix_footings(const Problem& problem, Case& item);

/// Sets the budget of a query to its cost plus `slack`, or as near as the limits allow.
void set_budget(const Problem& problem, Case& item, Cost slack);

}  // namespace gridproof
