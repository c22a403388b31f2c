#pragma once

#include <span>
#include <string_view>

#include "gridproof/core/problem.hpp"

namespace gridproof {

/// Every problem that the program knows.
std::span<const Problem> catalog();

/// By name or alias, with the facts of that judge; null if there is none.
const Problem* find_problem(std::string_view name);

/// The text of `data/NAME/sample.in`.
std::string_view sample_input(const Problem& problem);

}  // namespace gridproof
