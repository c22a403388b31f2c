#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "embedded/page.hpp"
#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/render/render.hpp"
#include "gridproof/render/scene.hpp"

namespace gridproof {
namespace {

using nlohmann::json;

constexpr SceneLimits page_limits{.cells = 400'000, .vertices = 600'000};

std::string_view page_file(std::string_view name) {
  return std::ranges::find(embedded::page, name, [](const auto& file) { return file.first; })
      ->second;
}

/// Cells by their index in the window, with -1 for one outside it.
json route_json(const Scene& scene, const Route& route) {
  json cells = json::array();
  for (const Cell cell : route) {
    cells.push_back(
        scene.window.contains(cell) ? static_cast<std::int64_t>(scene.window.index(cell)) : -1);
  }
  return cells;
}

/// page.js describes each field.
json scene_json(const Scene& scene) {
  std::string kinds;
  std::string symbols;
  for (const CellFacts& cell : scene.cell_facts()) {
    kinds += ".#oSG"[static_cast<std::size_t>(cell.kind)];
    symbols += cell.is_special ? cell.symbol : ' ';
  }
  json layers = json::object();
  for (const auto& [layer, meaning] : scene.layers) {
    layers[std::to_string(layer)] = meaning.name;
  }
  std::vector<std::size_t> states;
  for (Vertex vertex = 0; vertex < scene.facts.size(); ++vertex) {
    states.insert(states.end(),
                  {scene.window.index(scene.graph[vertex].cell), scene.graph[vertex].layer});
  }
  std::vector<Cost> events;
  for (const SearchEvent& event : scene.events) {
    events.insert(events.end(), {Cost{event.vertex} * 4 + (event.side == Side::backward ? 2 : 0) +
                                     (event.is_explored ? 1 : 0),
                                 event.distance});
  }
  const auto bad_step = scene.bad_step();
  return {{"title", printable(scene.title)},
          {"algorithm", scene.algorithm},
          {"result", scene.summary()},
          {"unit", scene.is_octile() ? octile::straight : 1},
          {"first", {scene.window.first.row, scene.window.first.col}},
          {"rows", scene.window.size.rows},
          {"cols", scene.window.size.cols},
          {"rowsPerFloor", scene.extent().floors > 1 ? scene.extent().rows_per_floor() : 0},
          {"kinds", kinds},
          {"symbols", symbols},
          {"layers", layers},
          {"states", states},
          {"events", events},
          {"route", route_json(scene, scene.route)},
          {"claimed", route_json(scene, scene.claim.route)},
          {"claim", scene.claim_summary()},
          {"badStep", route_json(scene, bad_step ? Route{*bad_step} : Route{})}};
}

}  // namespace

void write_html(Puzzle& puzzle, const SceneOptions& options, const Sink& sink) {
  std::string data =
      scene_json(make_scene(puzzle, options, SceneDetail::events, page_limits)).dump();
  // Inside a script element, only "<" can end the data early.
  boost::replace_all(data, "<", "\\u003c");
  sink(formatted(fmt::runtime(page_file("page.html")), page_file("page.css"), data,
                 page_file("page.js")));
}

}  // namespace gridproof
