#include "gridproof/synthesis/ends.hpp"

#include <algorithm>

#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

bool may_lie_on_edge(const Workbench& bench, const Value& marker) {
  return !bench.description.border ||
         contains(as_list(bench.evaluate(*bench.description.border)), marker);
}

Point free_cell(Workbench& bench, const End& end) {
  // A border that allows a marker is where that marker is meant to be.
  if (bench.description.border && end.marker && may_lie_on_edge(bench, end.marker->value) &&
      bench.random.percent(70)) {
    return bench.edge_cell();
  }
  // A cell that suits the end already leaves the pattern as it is.
  const auto footing = std::ranges::find_if(bench.traits.footings, [&](const Footing& each) {
    return each.place->op == Op::variable && each.place->index == end.variable;
  });
  const auto suits = [&](Point cell) {
    return footing != bench.traits.footings.end() ? footing->allows(bench.instance.at(0, cell))
                                                  : !bench.is_wall(cell);
  };
  Point cell = bench.any_cell();
  for (int tries = 0; tries < 4 && !suits(cell); ++tries) cell = bench.any_cell();
  return cell;
}

Point place_end(Workbench& bench, const End& end, Placement placement, Point other) {
  const Instance& board = bench.instance;
  const auto by_axis = [&](auto place) {
    return Point{place(other.floor, board.floors), place(other.row, board.rows),
                 place(other.col, board.cols)};
  };
  switch (placement) {
    case Placement::corners: return bench.corner();
    case Placement::edges: return bench.edge_cell();
    case Placement::opposite_corners:
      return by_axis([](int place, int side) { return place < side / 2 ? side - 1 : 0; });
    case Placement::far_apart:
      return by_axis([&](int place, int side) {
        const int depth = bench.random.between(0, side / 6);
        return place < side / 2 ? side - 1 - depth : depth;
      });
    case Placement::adjacent:
      return by_axis([&](int place, int side) {
        return std::clamp(place + bench.random.between(-1, 1), 0, side - 1);
      });
    case Placement::anywhere: break;
  }
  return free_cell(bench, end);
}

Point within_border(const Workbench& bench, const End& end, Point cell) {
  const Instance& board = bench.instance;
  if (!end.marker || std::min(board.rows, board.cols) < 3 ||
      may_lie_on_edge(bench, end.marker->value)) {
    return cell;
  }
  return {cell.floor, std::clamp(cell.row, 1, board.rows - 2),
          std::clamp(cell.col, 1, board.cols - 2)};
}

Number marker_count(Workbench& bench, const Allowed& times, bool is_keen) {
  if (times.choices) {
    const std::vector<Value>& counts = times.choices->items().values();
    return (is_keen ? bench.random.pick(counts) : std::ranges::min(counts)).number();
  }
  const auto half = static_cast<Number>(bench.instance.cell_count() / 2);
  return is_keen ? bench.edgy_between(times.least, std::min(times.most, half)) : times.least;
}

Number start_count(Workbench& bench, const Allowed& times, bool has_many_starts) {
  const auto cells = static_cast<Number>(bench.instance.cell_count());
  const Number count = has_many_starts ? bench.between(2, 2 + std::min<Number>(cells / 4, 200))
                                       : bench.random.pick({1, 1, 2, 3});
  return std::max(times.least, std::min({count, times.most, cells - 1}));
}

void scatter_marker(Workbench& bench, const Value& marker) {
  const bool has_border = bench.description.border.has_value();
  const bool fits_edge = may_lie_on_edge(bench, marker);
  for (int tries = 0; tries < 50; ++tries) {
    Point cell = bench.any_cell();
    if (fits_edge && bench.random.percent(has_border ? 70 : 20)) {
      cell = bench.random.percent(has_border ? 5 : 50) ? bench.corner() : bench.edge_cell();
    }
    if (!bench.traits.board().is_marker(bench.instance.at(0, cell)) &&
        (fits_edge || !bench.instance.has_on_edge(cell))) {
      return bench.instance.set(0, cell, marker);
    }
  }
}

}  // namespace

std::optional<Point> fixed_cell(const Workbench& bench, const End& end) {
  if (end.fixed == nullptr) return std::nullopt;
  const Point cell = bench.evaluate(*end.fixed).point();
  return bench.instance.contains(cell) ? std::optional(cell) : std::nullopt;
}

Ends choose_ends(Workbench& bench, Placement placement, std::optional<Ends> wanted) {
  const Traits& traits = bench.traits;
  const std::optional<Point> fixed_start = fixed_cell(bench, traits.start);
  const std::optional<Point> fixed_goal = fixed_cell(bench, traits.goal);
  Placement first = placement;
  if (placement == Placement::adjacent && !fixed_goal) {
    first = bench.random.percent(50) ? Placement::corners : Placement::anywhere;
  }
  Ends ends;
  ends.start = fixed_start ? *fixed_start
               : wanted
                   ? wanted->start
                   : place_end(bench, traits.start, first, fixed_goal.value_or(bench.any_cell()));
  ends.start = within_border(bench, traits.start, ends.start);
  ends.goal = fixed_goal ? *fixed_goal
              : wanted   ? wanted->goal
                         : place_end(bench, traits.goal, placement, ends.start);
  for (int tries = 0; tries < 20; ++tries) {
    ends.goal = within_border(bench, traits.goal, ends.goal);
    if (!traits.ends_differ || ends.goal != ends.start) break;
    ends.goal =
        place_end(bench, traits.goal, tries < 3 ? placement : Placement::anywhere, ends.start);
  }
  return ends;
}

void place_markers(Workbench& bench, Ends ends, bool has_many_starts) {
  const Traits& traits = bench.traits;
  if (traits.start.marker) bench.instance.set(0, ends.start, traits.start.marker->value);
  if (traits.goal.marker) bench.instance.set(0, ends.goal, traits.goal.marker->value);
  // With many kinds of optional marker, a small board has room for only a few.
  const int keenness = bench.random.pick({0, 10, 40, 100});
  for (const Marker& marker : traits.board().markers) {
    const auto is_at = [&](const End& end) {
      return end.marker && end.marker->value == marker.value;
    };
    const Allowed times = bench.allowed(*marker.times);
    const bool is_spare_start =
        is_at(traits.start) && traits.allows_many_starts && (has_many_starts || keenness < 100);
    Number count = is_spare_start ? start_count(bench, times, has_many_starts)
                                  : marker_count(bench, times, bench.random.percent(keenness));
    count -= (is_at(traits.start) ? 1 : 0) + (is_at(traits.goal) ? 1 : 0);
    // A key or a door may be there already.
    if (!traits.keys.empty() && !is_at(traits.start) && !is_at(traits.goal)) {
      count -=
          std::ranges::count(bench.instance.layers.front().symbols, marker.value.text().front());
    }
    for (; count > 0; --count) scatter_marker(bench, marker.value);
  }
}

void assign_ends(Workbench& bench, Ends first, Placement placement) {
  const auto assign = [&](const End& end, Point cell, std::size_t query) {
    if (!end.variable) return;
    const bool is_of_query = bench.description.variables[*end.variable].scope == Scope::one_query;
    if (is_of_query ? query < bench.instance.queries.size() : query == 0) {
      bench.value(*end.variable, query) = cell;
    }
  };
  for (std::size_t query = 0; query < std::max<std::size_t>(bench.instance.queries.size(), 1);
       ++query) {
    const Ends ends = query == 0 ? first : choose_ends(bench, placement);
    assign(bench.traits.start, ends.start, query);
    assign(bench.traits.goal, ends.goal, query);
  }
}

}  // namespace gridproof::language
