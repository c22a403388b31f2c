#pragma once

#include <string>
#include <vector>

#include "gridproof/core/text_reader.hpp"
#include "gridproof/rules/terrain.hpp"

/// The map and scenario files of the Moving AI pathfinding benchmarks.
namespace gridproof::moving_ai {

inline constexpr std::string_view walls = "@OT";
/// It connects only to itself.
inline constexpr char water = 'W';

struct Map {
  Size size;
  /// In reading order.
  std::string symbols;

  [[nodiscard]] char operator[](Cell cell) const {
    return symbols[static_cast<std::size_t>(std::int64_t{cell.row} * size.cols + cell.col)];
  }
};

/// For an OctileWalk.
Terrain terrain_of(const Map& map, const MemoryBudget& memory);

/// Whether a map's header comes next. It reads nothing.
bool is_map(TextReader& reader);
Map read_map(TextReader& reader);

struct ScenarioQuery {
  Cell start;
  Cell goal;
  /// As published; 0 between different cells means that there is no route.
  double length = 0;
  std::string length_text;
  Position position;
};

/// Queries that follow each other in a scenario and name the same map.
struct ScenarioPart {
  std::string map_path;
  /// Files of version 0 do not give it.
  std::optional<Size> size = {};
  std::vector<ScenarioQuery> queries = {};
};

std::vector<ScenarioPart> read_scenario(TextReader& reader);

}  // namespace gridproof::moving_ai
