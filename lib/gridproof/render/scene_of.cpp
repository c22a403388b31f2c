#include <algorithm>
#include <utility>

#include "gridproof/render/dot.hpp"
#include "gridproof/search/best_first.hpp"

namespace gridproof {
namespace {

struct DistanceNotes : Unobserved {
  std::vector<VertexFacts>& facts;
  std::optional<Vertex> goal = {};

  void explored(Vertex vertex, Cost distance, Side /*side*/) {
    facts[vertex].distance = distance;
    if (facts[vertex].is_goal && !goal) goal = vertex;
  }
};

}  // namespace

Scene scene_of(const Puzzle& puzzle, StateGraph graph, std::string title) {
  Scene scene{puzzle, std::move(title), {{}, puzzle.board.size()}, std::move(graph)};
  std::vector<Step> sources;
  for (Vertex vertex = 0; vertex < num_vertices(scene.graph); ++vertex) {
    const Place place = scene.graph[vertex];
    const auto is_among = [&](const std::vector<Cell>& ends) {
      return std::ranges::find(ends, place.cell) != ends.end();
    };
    scene.facts.push_back({.is_start = place.layer == 0 && is_among(puzzle.query.starts),
                           .is_goal = is_among(puzzle.query.goals)});
    scene.layers[place.layer] = {.keys = place.layer == 0 ? "" : std::to_string(place.layer)};
    if (scene.facts.back().is_start) sources.push_back({vertex, 0});
  }

  BestFirst search(scene.graph);
  DistanceNotes notes{{}, scene.facts};
  search.dijkstra(
      sources, [](Vertex /*vertex*/) { return false; }, notes);
  if (!notes.goal) return scene;
  scene.cost = search.distance(*notes.goal);
  for (const Vertex vertex : path_to(search, *notes.goal)) {
    scene.facts[vertex].route_step = static_cast<std::int32_t>(scene.route.size());
    scene.route.push_back(scene.graph[vertex].cell);
  }
  return scene;
}

}  // namespace gridproof
