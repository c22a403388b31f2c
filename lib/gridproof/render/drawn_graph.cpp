#include "gridproof/render/drawn_graph.hpp"

#include <functional>
#include <map>

#include "gridproof/octile/reduced_map.hpp"
#include "gridproof/render/render.hpp"
#include "gridproof/search/graph_puzzle.hpp"

namespace gridproof {
namespace {

std::vector<State> first_layer_of(const StateGraph& graph, Cell cell) {
  for (Vertex vertex = 0; vertex < num_vertices(graph); ++vertex) {
    if (graph[vertex] == Place{cell}) return {vertex};
  }
  return {};
}

class DrawnGraph final : public GraphPuzzle<StateGraph> {
 public:
  DrawnGraph(const StateGraph& graph, const Properties& properties, Budget& budget, Cell start,
             Cell goal, std::function<CellLook(Cell)> look)
      : GraphPuzzle(graph, properties, budget, first_layer_of(graph, start), {goal}),
        look_(std::move(look)) {
    for (Vertex vertex = 0; vertex < num_vertices(graph); ++vertex) {
      vertices_[graph[vertex].cell].push_back(vertex);
      properties_.is_layered = properties_.is_layered || graph[vertex].layer != 0;
    }
  }

  void add_states_at(Cell cell, std::vector<State>& states) override {
    if (const auto found = vertices_.find(cell); found != vertices_.end()) {
      states.insert(states.end(), found->second.begin(), found->second.end());
    }
  }
  CellLook look(Cell cell) override { return look_(cell); }
  LayerMeaning meaning(std::uint32_t layer) override {
    return {.badge = layer == 0 ? "" : std::to_string(layer)};
  }
  [[nodiscard]] std::string state_names() const override {
    return properties_.is_layered ? "its layer" : "";
  }

 private:
  std::function<CellLook(Cell)> look_;
  std::map<Cell, std::vector<Vertex>> vertices_;
};

}  // namespace

void write_dot(const StateGraph& graph, const Board& board, Cell start, Cell goal,
               std::string title, const Sink& sink) {
  Budget budget({}, num_edges(graph));
  DrawnGraph puzzle(graph, {{board.size(), board.floors()}}, budget, start, goal, [&](Cell cell) {
    return CellLook{board[cell], board[cell] == '#'};
  });
  write_dot(puzzle, {std::move(title), Show::all}, sink);
}

void write_reduced_dot(Puzzle& puzzle, const SceneOptions& options, const Sink& sink) {
  const Extent extent = puzzle.properties().extent;
  const std::optional<Terrain> terrain =
      can_reduce(extent.size) ? puzzle.octile_map() : std::nullopt;
  if (!terrain || puzzle.starts().size() != 1 || puzzle.goal_cells()->size() != 1) {
    throw Refusal(
        "--reduced needs one start on open ground, one goal and plain octile rules, as on a Moving "
        "AI map");
  }
  if (options.show == Show::explored || options.show == Show::tree) {
    throw Refusal("--reduced can --show all, reachable or route");
  }
  const Cell start = puzzle.place(puzzle.starts().front().state).cell;
  const Cell goal = puzzle.goal_cells()->front();
  const StateGraph graph = ReducedMap(*terrain, puzzle.budget().memory(), 1).graph_for(start, goal);
  DrawnGraph reduced(graph, {.extent = extent, .is_octile = true}, puzzle.budget(), start, goal,
                     [&](Cell cell) { return puzzle.look(cell); });
  write_dot(reduced, options, sink);
}

}  // namespace gridproof
