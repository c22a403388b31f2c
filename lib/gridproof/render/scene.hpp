#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/core/board.hpp"
#include "gridproof/graph/move_graph.hpp"
#include "gridproof/render/scene_options.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// A rectangle of cells, which may reach into the ring around the board.
struct Window {
  Cell first;
  Size size;

  [[nodiscard]] bool contains(Cell cell) const { return size.contains(local(cell)); }
  [[nodiscard]] Cell local(Cell cell) const { return {cell.row - first.row, cell.col - first.col}; }
  /// The cell's place in reading order.
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(std::int64_t{local(cell).row} * size.cols + local(cell).col);
  }
  template <class Visit>
  void for_each_cell(Visit&& visit) const {
    gridproof::for_each_cell(size, [&](Cell cell) {
      visit(Cell{first.row + cell.row, first.col + cell.col});
    });
  }
};

inline constexpr Cost unknown_distance = std::numeric_limits<Cost>::min();

struct VertexFacts {
  Cost distance = unknown_distance;
  /// Its place on the optimal route, or -1.
  std::int32_t route_step = -1;
  bool is_start = false;
  bool is_goal = false;
  /// Stands before a start, where the rules charge for standing on it.
  bool is_entry = false;
};

enum class CellKind : std::uint8_t { open, wall, outside, start, goal };

struct CellFacts {
  /// The least of its states.
  Cost distance = unknown_distance;
  CellKind kind = CellKind::open;
  /// As on the board; a space outside it.
  char symbol = ' ';
  /// Unlike its kind, this also holds under a start or a goal.
  bool is_wall = false;
  /// The symbol means something to the rules, as a monster, a key or a door does.
  bool is_special = false;
};

/// What the search's BGL visitor saw.
struct SearchEvent {
  Vertex vertex = 0;
  bool is_explored = false;
  Side side = Side::forward;
  Cost distance = 0;
};

/// The part of a puzzle that a picture or an export shows.
struct Scene {
  Puzzle& puzzle;
  std::string title;
  Window window;
  /// Its vertices are sorted by place, but for the entries, which come last.
  MoveGraph graph = {};
  std::vector<VertexFacts> facts = {};
  std::map<std::uint32_t, LayerMeaning> layers = {};

  std::optional<Cost> cost = {};
  Route route = {};
  std::string_view algorithm = {};
  std::vector<SearchEvent> events = {};

  Claim claim = {};

  [[nodiscard]] const Extent& extent() const { return puzzle.properties().extent; }
  [[nodiscard]] bool is_octile() const { return puzzle.properties().is_octile; }
  /// A cost in full, and for a label, where octile lengths get one decimal.
  [[nodiscard]] std::string cost_text(Cost value) const;
  [[nodiscard]] std::string short_cost(Cost value) const;

  [[nodiscard]] bool is_on_route(Edge edge) const {
    const std::int32_t step = facts[source(edge, graph)].route_step;
    return step >= 0 && facts[target(edge, graph)].route_step == step + 1;
  }

  /// "cost 22", "no route".
  [[nodiscard]] std::string summary() const;
  /// What became of the solver's route; empty if there is none.
  [[nodiscard]] std::string claim_summary() const;
  /// Where to mark the claimed route's first bad step.
  [[nodiscard]] std::optional<Cell> bad_step() const;
  /// For each cell of the window, in reading order.
  [[nodiscard]] std::vector<CellFacts> cell_facts() const;
};

/// What a scene may hold before it is refused.
struct SceneLimits {
  std::int64_t cells = std::int64_t{1} << 31;
  std::int64_t vertices = std::int64_t{1} << 31;
};

enum class SceneDetail { vertices, edges, events };

/// Searches the puzzle lazily and keeps what lies in the window, so that a window of a huge board
/// costs no explicit graph of the rest.
Scene make_scene(Puzzle& puzzle, const SceneOptions& options, SceneDetail detail,
                 SceneLimits limits);

}  // namespace gridproof
