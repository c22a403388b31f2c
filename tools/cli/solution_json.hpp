#pragma once

#include "cli/output.hpp"
#include "gridproof/results/solution.hpp"

namespace gridproof::cli {

/// A line for each query, or for the case if its output does not go by queries.
void write_json(Output& output, language::Solution& solution);

}  // namespace gridproof::cli
