#pragma once

#include <optional>
#include <string>
#include <vector>

#include "moving_ai.hpp"

namespace gridproof::cli {

/// Queries together with the file of their map.
struct MapQueries {
  moving_ai::ScenarioPart part;
  std::string map_file;
  std::string scenario_name;

  /// "FILE:LINE:COLUMN".
  [[nodiscard]] std::string where(const moving_ai::ScenarioQuery& query) const;
};

/// Reads the scenarios, or standard input if there are none, and finds their maps.
std::vector<MapQueries> read_scenarios(std::vector<std::string> paths,
                                       const std::optional<std::string>& map_file);

/// Refuses a map whose size is not the one that its scenario gives, or does not hold its queries.
moving_ai::Map read_map_of(const MapQueries& map, const MemoryBudget& memory);

/// Puts the lengths of a file, one for each query, in the place of the scenarios' own.
void replace_lengths(std::vector<MapQueries>& maps, const std::string& path);

}  // namespace gridproof::cli
