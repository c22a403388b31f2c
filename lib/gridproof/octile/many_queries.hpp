#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "gridproof/octile/reduced_search.hpp"
#include "gridproof/search/options.hpp"

namespace gridproof {

struct MapQuery {
  Cell start;
  Cell goal;
};

/// Answers many queries on the terrain of an OctileWalk, on several cores. Unless the options name
/// an algorithm, or the queries are too few to repay it, the map is reduced first. `on_progress`
/// gets the number of queries done, on the calling thread.
std::vector<MapRoute> answer_many(const Terrain& terrain, std::span<const MapQuery> queries,
                                  const SearchOptions& options, const MemoryBudget& memory,
                                  unsigned jobs,
                                  const std::function<void(std::size_t)>& on_progress = {});

}  // namespace gridproof
