#include <boost/range/iterator_range.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/octile/reduced_map.hpp"
#include "gridproof/render/dot.hpp"
#include "gridproof/render/render.hpp"

namespace gridproof {
namespace {

/// Drops all that the options do not show.
void narrow(Scene& scene, const SceneOptions& options) {
  scene.window = window_of(scene.puzzle, options, {});
  const auto is_shown = [&](Vertex vertex) {
    const VertexFacts& facts = scene.facts[vertex];
    const bool is_wanted = options.show == Show::route
                               ? facts.route_step >= 0
                               : options.show == Show::all || facts.distance != unknown_distance;
    return is_wanted && scene.window.contains(scene.graph[vertex].cell);
  };
  std::vector<Vertex> numbers(scene.facts.size());
  std::vector<Place> places;
  std::vector<VertexFacts> facts;
  for (Vertex vertex = 0; vertex < scene.facts.size(); ++vertex) {
    if (!is_shown(vertex)) continue;
    numbers[vertex] = static_cast<Vertex>(places.size());
    places.push_back(scene.graph[vertex]);
    facts.push_back(scene.facts[vertex]);
  }
  if (std::ssize(places) > most_dot_vertices) refuse_too_many_states(most_dot_vertices);
  std::vector<WeightedEdge> kept;
  for (const Edge edge : boost::make_iterator_range(edges(scene.graph))) {
    const Vertex from = source(edge, scene.graph);
    const Vertex to = target(edge, scene.graph);
    if (is_shown(from) && is_shown(to)) {
      kept.push_back({numbers[from], numbers[to], weight(edge, scene.graph)});
    }
  }
  scene.graph = make_state_graph(places, kept);
  scene.facts = std::move(facts);
}

}  // namespace

void write_reduced_dot(const Puzzle& puzzle, const SceneOptions& options, const Sink& sink) {
  if (!can_reduce(puzzle.rules, puzzle.board) || !puzzle.query.has_two_ends()) {
    throw Refusal(
        "--reduced needs one start, one goal and plain octile rules, as on a Moving AI map");
  }
  if (options.show == Show::explored || options.show == Show::tree) {
    throw Refusal("--reduced can --show all, reachable or route");
  }
  const ReducedMap map(puzzle.rules, puzzle.board, options.memory, 1);
  Scene scene =
      scene_of(puzzle, map.graph_for(puzzle.query.starts.front(), puzzle.query.goals.front()),
               options.title);
  narrow(scene, options);
  write_dot(scene, sink);
}

}  // namespace gridproof
