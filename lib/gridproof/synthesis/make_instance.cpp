#include "gridproof/synthesis/make_instance.hpp"

#include <algorithm>

#include "gridproof/synthesis/obstacles.hpp"
#include "gridproof/synthesis/paint.hpp"
#include "gridproof/synthesis/repair.hpp"
#include "gridproof/synthesis/sides.hpp"

namespace gridproof::language {
namespace {

std::size_t wall_counter(const Workbench& bench) {
  return bench.description.variables[bench.traits.wall_list.value()].length->index;
}

/// Takes walls away or adds some, until the list can hold them.
void fit_wall_count(Workbench& bench, Ends ends) {
  const Allowed range =
      bench.allowed(bench.description.variables[wall_counter(bench)].bounds.value());
  const Palette& palette = bench.traits.board();
  std::vector<Point> walls;
  std::vector<Point> others;
  bench.instance.for_each_cell(0, [&](Point cell) {
    if (bench.is_wall(cell)) {
      walls.push_back(cell);
    } else if (cell != ends.start && cell != ends.goal) {
      others.push_back(cell);
    }
  });
  const auto turn = [&](std::vector<Point>& cells, Number count, const Value& value) {
    for (; count > 0 && !cells.empty(); --count) {
      std::iter_swap(cells.begin() + bench.between(0, std::ssize(cells) - 1), cells.end() - 1);
      bench.instance.set(0, cells.back(), value);
      cells.pop_back();
    }
  };
  turn(others, range.least - std::ssize(walls), palette.walls.front());
  turn(walls, std::ssize(walls) - range.most, palette.open);
}

bool wants_route(Workbench& bench, const Recipe& recipe) {
  if (recipe.obstacles == Obstacles::walled_goal || recipe.obstacles == Obstacles::breakable_goal) {
    return false;
  }
  // Not too many cases may be unreachable. A board with many queries has some of each kind anyway.
  return bench.traits.promises_route || recipe.obstacles != Obstacles::none ||
         bench.random.percent(bench.traits.queries == nullptr ? 70 : 30);
}

Ends draw_board(Workbench& bench, const Recipe& recipe) {
  const Traits& traits = bench.traits;
  std::optional<Ends> corridor;
  if (bench.description.layers.front().domain || traits.wall_list) {
    corridor = paint(bench, 0, recipe);
  }
  for (std::size_t layer = 1; layer < bench.description.layers.size(); ++layer) {
    paint(bench, layer, {recipe.draw_walls, Ground::mixed});
  }
  Ends ends = choose_ends(bench, recipe.placement,
                          recipe.placement == Placement::anywhere ? corridor : std::nullopt);
  if (traits.has_walls() && !bench.description.layers.front().is_distinct) {
    if (wants_route(bench, recipe)) clear_way(bench, ends);
    add_obstacles(bench, recipe.obstacles, ends);
  }
  if (!traits.board().markers.empty()) place_markers(bench, ends, recipe.has_many_starts);
  if (traits.wall_list) fit_wall_count(bench, ends);
  return ends;
}

}  // namespace

std::optional<Breach> make_instance(Workbench& bench, const Order& order) {
  const Recipe& recipe = order.recipe;
  VariableDraw variables(bench, order.is_large);
  variables.draw_numbers(true);
  if (!fit_sides(bench, order.shape, order.fixed)) return Breach{};
  variables.draw_numbers(false);

  const Ends ends = draw_board(bench, recipe);
  const std::array kept_clear{ends.start, ends.goal};
  variables.draw_rest(kept_clear);
  assign_ends(bench, ends, recipe.placement);
  bench.fix_footings();
  if (bench.traits.wall_list) {
    list_walls(bench);
    variables.fit_lists({});
  }

  const bool has_cells = bench.description.layers.front().domain.has_value();
  const int most_changes = has_cells ? affordable_tries(bench.instance.cell_count(), 8, 30) : 30;
  if (auto breach = repair(bench, variables, most_changes)) return breach;
  if (!bench.traits.cost_bound || (!recipe.has_exact_bound && bench.random.percent(10))) {
    return std::nullopt;
  }
  try {
    aim_at_cost(bench, recipe.has_exact_bound ? bench.random.between(-1, 0)
                                              : bench.random.pick({-1, 0, 0, 1, -3, 5, 1000}));
  } catch (const LimitError&) {
    // Any bound will do for a case whose cost is too hard to find: it can still show a crash.
    return first_breach(bench);
  }
  return first_breach(bench);
}

void aim_at_cost(Workbench& bench, Number offset) {
  const auto [variable, slack] = bench.traits.cost_bound.value();
  const Variable& declared = bench.description.variables[variable];
  const bool is_of_query = declared.scope == Scope::one_query;
  const std::size_t queries = bench.instance.queries.size();
  if (bench.traits.queries != nullptr && queries == 0) return;
  for (std::size_t query = 0; query < (is_of_query ? queries : 1); ++query) {
    // Without a route, a bound that is far from tight is the telling one.
    auto cost = static_cast<Number>(std::min(bench.instance.cell_count(), 1e9));
    {
      Solution solution = bench.solution();
      if (queries > 0) solution.enter_query(query);
      const std::shared_ptr<SearchResults> results = solution.main_search();
      const auto best = solution.evaluator().at(bench.description.searches.front().at,
                                                [&] { return results->cost(); });
      if (best && std::abs(*best) < infinity / 2) cost = *best;
    }
    const Allowed range = bench.allowed(declared.bounds.value(),
                                        is_of_query ? Workbench::Query(query) : std::nullopt);
    bench.value(variable, query) =
        std::max(range.least, std::min(cost + slack + offset, range.most));
  }
}

void list_walls(Workbench& bench) {
  std::vector<Value> walls;
  bench.instance.for_each_cell(0, [&](Point cell) {
    if (!bench.is_wall(cell)) return;
    walls.emplace_back(cell);
    // A solver must not rely on reading order.
    std::iter_swap(walls.end() - 1, walls.begin() + bench.between(0, std::ssize(walls) - 1));
  });
  bench.instance.layers.front() = {};
  bench.instance.values[wall_counter(bench)] = Number{std::ssize(walls)};
  bench.instance.values[bench.traits.wall_list.value()] = Value::list(std::move(walls));
}

int affordable_tries(double cells, int least, int most) {
  return static_cast<int>(std::clamp<double>(3e5 / cells, least, most));
}

}  // namespace gridproof::language
