#pragma once

#include <functional>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "gridproof/count/options.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof::cli {

struct RouteQuestion {
  Puzzle& puzzle;
  RouteKind kind;
};

/// A command's own options, and then those of every question about routes.
std::vector<Option> with_route_options(std::vector<Option> own);

/// Lets `answer` write its answer to each query of the input, with `gap` between two.
ExitCode answer_each_query(const Arguments& arguments, std::string_view gap,
                           const std::function<void(const RouteQuestion&, Output&)>& answer);

}  // namespace gridproof::cli
