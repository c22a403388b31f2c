#pragma once

#include <span>
#include <string>
#include <vector>

#include "gridproof/core/problem.hpp"
#include "gridproof/search/options.hpp"

namespace gridproof {

/// The answer to each query of a case. Routes are included if the options or the judge want them.
std::vector<Answer> solve_case(const Problem& problem, const Case& item, SearchOptions options = {},
                               SearchStats* stats = nullptr);

/// Exactly what the judge expects for an input.
std::string expected_output(const Problem& problem, std::span<const Case> input);

}  // namespace gridproof
