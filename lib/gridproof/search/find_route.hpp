#pragma once

#include <optional>
#include <string_view>

#include "gridproof/search/puzzle.hpp"

namespace gridproof {

struct Answer {
  /// Absent if no route exists.
  std::optional<Cost> cost = {};
  /// The start and the moves of a best route, if that was asked for.
  Successors steps = {};
  std::string_view algorithm = {};
  std::uint64_t explored = 0;
};

/// The best route from any start to any goal. Every choice of options gives the same cost, or a
/// Refusal. An observer gets a plain search, and no kernel.
Answer find_route(Puzzle& puzzle, const SearchOptions& options = {},
                  SearchObserver* observer = nullptr);

/// Adds the size of the graph to `stats`: all open cells or, with layers, what can be reached.
void measure_graph(Puzzle& puzzle, SearchStats& stats);

}  // namespace gridproof
