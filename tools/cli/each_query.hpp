#pragma once

#include <functional>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "gridproof/count/options.hpp"

namespace gridproof::cli {

struct RouteQuestion {
  const Puzzle& puzzle;
  RouteKind kind;
  const MemoryBudget& memory;
  bool is_first;
};

/// A command's own options, and then those of every question about routes.
std::vector<Option> with_route_options(std::vector<Option> own);

/// Lets `answer` write its answer to each query of the input.
ExitCode answer_each_query(const Arguments& arguments,
                           const std::function<void(const RouteQuestion&, Output&)>& answer);

}  // namespace gridproof::cli
