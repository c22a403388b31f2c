#pragma once

#include <string>
#include <vector>

#include "gridproof/verify/examiner.hpp"

namespace gridproof {

/// The causes of a failure that running the solver again proves; often none.
std::vector<std::string> find_causes(const Sitting& sitting, const Trial& failure);

}  // namespace gridproof
