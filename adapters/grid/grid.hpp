#pragma once

#include "grid/options.hpp"
#include "problem.hpp"

namespace gridproof::grid {

inline constexpr std::string_view name = "grid";

/// Any board, under the rules that the options ask for.
Problem problem(const OptionValues& values = {});

}  // namespace gridproof::grid
