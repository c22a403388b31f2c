#include "cli/scenario_files.hpp"

#include <cmath>
#include <filesystem>

#include "cli/shared_options.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {
namespace {

namespace fs = std::filesystem;

/// The paths in published scenarios are often wrong, so the base name comes first.
std::string find_map(const fs::path& scenario, const std::string& named,
                     const std::string& origin) {
  const std::string base_name = named.substr(named.find_last_of("/\\") + 1);
  for (const fs::path& candidate :
       {scenario.parent_path() / base_name, scenario.parent_path() / named, fs::path(named)}) {
    std::error_code error;
    if (fs::is_regular_file(candidate, error)) return candidate;
  }
  throw InputError(
      formatted("{}: expected the map {} beside the scenario, found none; name it with --map",
                origin, excerpt(base_name)));
}

}  // namespace

std::string MapQueries::where(const moving_ai::ScenarioQuery& query) const {
  return formatted("{}:{}:{}", scenario_name, query.position.line, query.position.column);
}

std::vector<MapQueries> read_scenarios(std::vector<std::string> paths,
                                       const std::optional<std::string>& map_file) {
  if (paths.empty()) paths.emplace_back("-");
  std::vector<MapQueries> maps;
  for (const std::string& path : paths) {
    InputFile reader(path, {});
    for (moving_ai::ScenarioPart& part : moving_ai::read_scenario(reader)) {
      MapQueries& map = maps.emplace_back(MapQueries{std::move(part), "", reader.name()});
      map.map_file = map_file
                         ? *map_file
                         : find_map(path, map.part.map_path, map.where(map.part.queries.front()));
    }
  }
  return maps;
}

moving_ai::Map read_map_of(const MapQueries& map, const MemoryBudget& memory) {
  InputFile reader(map.map_file, memory);
  moving_ai::Map board = moving_ai::read_map(reader);
  if (map.part.size && board.size != map.part.size) {
    throw InputError(formatted(
        "{}: expected a map of width {} and height {}, found that {} has width {} and height {}",
        map.where(map.part.queries.front()), map.part.size->cols, map.part.size->rows,
        printable(map.map_file), board.size.cols, board.size.rows));
  }
  for (const moving_ai::ScenarioQuery& query : map.part.queries) {
    for (const Cell end : {query.start, query.goal}) {
      if (board.size.contains(end)) continue;
      throw InputError(formatted(
          "{}: expected a cell on {}, of width {} and height {}, found x={} y={}", map.where(query),
          printable(map.map_file), board.size.cols, board.size.rows, end.col, end.row));
    }
  }
  return board;
}

void replace_lengths(std::vector<MapQueries>& maps, const std::string& path) {
  InputFile reader(path, {});
  std::int64_t count = 0;
  for (MapQueries& map : maps) {
    for (moving_ai::ScenarioQuery& query : map.part.queries) {
      ++count;
      const auto length = parse_number<double>(reader.peek_word());
      if (!length || std::isnan(*length)) reader.fail(formatted("the length of query {}", count));
      query.length = std::isinf(*length) ? -1 : *length;
      query.length_text = reader.read_word();
      reader.end_line();
    }
  }
  if (!reader.at_end()) {
    reader.fail(formatted("the end of the file after {}", counted(count, "length")));
  }
}

}  // namespace gridproof::cli
