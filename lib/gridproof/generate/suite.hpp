#pragma once

#include <vector>

#include "gridproof/generate/case_source.hpp"

namespace gridproof {

/// A compact test set, from the smallest boards to the largest.
std::vector<Input> make_suite(const Problem& problem, const CaseSource& source);

}  // namespace gridproof
