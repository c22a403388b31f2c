#include "gridproof/render/scene.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {

std::vector<CellFacts> Scene::cell_facts() const {
  const Ruleset& rules = puzzle.rules;
  std::vector<CellFacts> cells;
  cells.reserve(static_cast<std::size_t>(window.size.cells()));
  window.for_each_cell([&](Cell cell) {
    if (!puzzle.board.size().contains(cell)) return cells.push_back({.kind = CellKind::outside});
    const char symbol = puzzle.board[cell];
    if (rules.is_wall(symbol)) return cells.push_back({.kind = CellKind::wall, .symbol = symbol});
    const bool has_price =
        std::ranges::find(rules.prices, symbol, &CellPrice::symbol) != rules.prices.end();
    const bool is_water = rules.water.find(symbol) != std::string::npos;
    cells.push_back({.symbol = symbol,
                     .is_special = has_price || is_water || (rules.keys && is_letter(symbol))});
  });
  const auto mark = [&](const std::vector<Cell>& ends, CellKind kind) {
    for (const Cell end : ends) {
      if (window.contains(end)) cells[window.index(end)].kind = kind;
    }
  };
  mark(puzzle.query.goals, CellKind::goal);
  mark(puzzle.query.starts, CellKind::start);

  for (Vertex vertex = 0; vertex < facts.size(); ++vertex) {
    const Cost distance = facts[vertex].distance;
    if (distance == unknown_distance || facts[vertex].is_entry) continue;
    Cost& least = cells[window.index(graph[vertex].cell)].distance;
    least = least == unknown_distance ? distance : std::min(least, distance);
  }
  return cells;
}

std::string Scene::summary() const {
  return cost ? "cost " + cost_text(puzzle.rules, *cost) : "no route";
}

std::string Scene::claim_summary() const {
  if (claimed.empty()) return "";
  return claim_report.fault ? claim_report.fault->reason
                            : "cost " + cost_text(puzzle.rules, claim_report.cost);
}

std::optional<Cell> Scene::bad_step() const {
  if (!claim_report.fault) return std::nullopt;
  // A step that leaves the picture is marked where it set out.
  const Cell cell =
      window.contains(claimed.back()) || claimed.size() == 1 ? claimed.back() : claimed.end()[-2];
  return window.contains(cell) ? std::optional(cell) : std::nullopt;
}

Window window_of(const Puzzle& puzzle, const SceneOptions& options, SceneLimits limits) {
  const int margin = puzzle.rules.margin ? 1 : 0;
  Cell first{-margin, -margin};
  Cell last{puzzle.board.rows() - 1 + margin, puzzle.board.cols() - 1 + margin};
  if (const auto middle = options.around) {
    if (middle->row < first.row || middle->col < first.col || middle->row > last.row ||
        middle->col > last.col) {
      throw Refusal(formatted("--around {},{} is off the board of {} × {}", middle->row,
                              middle->col, puzzle.board.rows(), puzzle.board.cols()));
    }
    first = {std::max(first.row, middle->row - options.radius),
             std::max(first.col, middle->col - options.radius)};
    last = {std::min(last.row, middle->row + options.radius),
            std::min(last.col, middle->col + options.radius)};
  }
  const Window window{first, {last.row - first.row + 1, last.col - first.col + 1}};
  if (window.size.cells() > limits.cells) {
    throw LimitError(
        formatted("expected a picture of at most {} cells, found {}; cut out a window with "
                  "--around ROW,COL and --radius K",
                  limits.cells, window.size.cells()));
  }
  return window;
}

void refuse_too_many_states(std::int64_t most) {
  throw LimitError(
      formatted("expected a picture of at most {} states, found more; narrow it with --show "
                "route, or with --around ROW,COL and --radius K",
                most));
}

std::string_view arrow_of(Move move) {
  constexpr std::array<std::string_view, 9> arrows{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
  if (std::abs(move.rows) > 1 || std::abs(move.cols) > 1 || move.floors != 0) return "";
  const int index = 3 * move.rows + move.cols + 4;
  return arrows[static_cast<std::size_t>(index)];
}

std::string short_cost(const Ruleset& rules, Cost cost) {
  return rules.octile ? formatted("{:.1f}", octile::length(cost)) : std::to_string(cost);
}

std::string layer_text(const LayerMeaning& meaning) {
  std::string text;
  if (meaning.heading) {
    const std::string_view arrow = arrow_of(*meaning.heading);
    text = arrow.empty() ? formatted("{:+},{:+}", meaning.heading->rows, meaning.heading->cols)
                         : std::string(arrow);
  }
  text += meaning.keys;
  if (meaning.walls_broken > 0) append(text, "×{}", meaning.walls_broken);
  return text;
}

}  // namespace gridproof
