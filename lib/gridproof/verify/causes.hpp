#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gridproof/verify/examiner.hpp"

namespace gridproof {

/// The causes of a failure that running the solver again proves; often none.
template <class Item>
std::vector<std::string> find_causes(const Sitting<Item>& sitting, const Trial<Item>& failure,
                                     const std::function<bool()>& is_mixed_up = {});

}  // namespace gridproof
