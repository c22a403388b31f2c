#pragma once

#include <functional>
#include <vector>

#include "gridproof/synthesis/instance_source.hpp"

namespace gridproof::language {

/// Shows `take` the inputs of a compact test set, from the smallest boards to the largest. One is
/// left out if no valid case came of it.
void make_suite(const InstanceSource& source,
                const std::function<void(std::vector<Instance>)>& take);

}  // namespace gridproof::language
