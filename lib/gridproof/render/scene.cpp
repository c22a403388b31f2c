#include "gridproof/render/scene.hpp"

#include <algorithm>

#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {

std::vector<CellFacts> Scene::cell_facts() const {
  std::vector<CellFacts> cells;
  cells.reserve(static_cast<std::size_t>(window.size.cells()));
  window.for_each_cell([&](Cell cell) {
    if (!extent().size.contains(cell)) return cells.push_back({.kind = CellKind::outside});
    const auto [symbol, is_wall, is_special] = puzzle.look(cell);
    cells.push_back(
        {unknown_distance, is_wall ? CellKind::wall : CellKind::open, symbol, is_wall, is_special});
  });
  const auto mark = [&](Cell end, CellKind kind) {
    if (window.contains(end)) cells[window.index(end)].kind = kind;
  };
  // Where a route may end anywhere, marking every cell would say nothing.
  if (const auto* const goals = puzzle.goal_cells();
      goals != nullptr && std::ssize(*goals) < std::max<std::int64_t>(extent().size.cells(), 2)) {
    for (const Cell goal : *goals) mark(goal, CellKind::goal);
  } else if (!route.empty()) {
    mark(route.back(), CellKind::goal);
  }
  if (std::ssize(puzzle.starts()) < extent().size.cells()) {
    for (const Successor& start : puzzle.starts()) {
      mark(puzzle.place(start.state).cell, CellKind::start);
    }
  } else if (!route.empty()) {
    mark(route.front(), CellKind::start);
  }

  for (Vertex vertex = 0; vertex < facts.size(); ++vertex) {
    const Cost distance = facts[vertex].distance;
    if (distance == unknown_distance || facts[vertex].is_entry) continue;
    Cost& best = cells[window.index(graph[vertex].cell)].distance;
    if (best == unknown_distance || puzzle.scoring().is_better(distance, best)) best = distance;
  }
  return cells;
}

std::string Scene::cost_text(Cost value) const {
  if (is_infinite(value)) return value > 0 ? "inf" : "-inf";
  return is_octile() ? octile::text_of(value) : std::to_string(value);
}

std::string Scene::short_cost(Cost value) const {
  return is_octile() ? formatted("{:.1f}", octile::length(value)) : cost_text(value);
}

std::string Scene::summary() const {
  if (!puzzle.properties().has_goals) return "no goal";
  return cost ? "cost " + cost_text(*cost) : "no route";
}

std::string Scene::claim_summary() const {
  if (claim.route.empty()) return "";
  return claim.fault.empty() ? "cost " + cost_text(claim.cost) : claim.fault;
}

std::optional<Cell> Scene::bad_step() const {
  if (claim.fault.empty() || claim.route.empty()) return std::nullopt;
  // A step that leaves the picture is marked where it set out.
  const Route& cells = claim.route;
  const Cell cell =
      window.contains(cells.back()) || cells.size() == 1 ? cells.back() : cells.end()[-2];
  return window.contains(cell) ? std::optional(cell) : std::nullopt;
}

}  // namespace gridproof
