#pragma once

#include <string_view>
#include <vector>

#include "gridproof/synthesis/recipe.hpp"
#include "gridproof/synthesis/traits.hpp"

namespace gridproof::language {

/// A kind of board that catches a kind of fault.
struct Family {
  std::string_view name;
  std::string_view description;
  bool (*suits)(const Traits&);
  Recipe recipe;
  /// It aims at a rule that few problems have, and so is drawn more often.
  bool is_trap = false;
};

/// The families that make sense under a description, those most likely to break a solver at the
/// limits first.
std::vector<Family> families_for(const Traits& traits);
/// The one that suits every description, and varies the most.
const Family& random_family();

}  // namespace gridproof::language
