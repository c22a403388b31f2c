#include "gridproof/verify/edits.hpp"

#include <algorithm>

#include "gridproof/model/arithmetic.hpp"

namespace gridproof::language {
namespace {

std::int32_t& coordinate(Point& point, std::size_t axis) {
  return axis == 0 ? point.row : axis == 1 ? point.col : point.floor;
}

void for_each_in(Value& value, const std::function<void(Value&)>& change) {
  if (!value.is_list()) return change(value);
  std::vector<Value> items = value.items().values();
  for (Value& item : items) change(item);
  value = Value::list(std::move(items));
}

/// Small enough that a sum of them cannot overflow.
std::int64_t weight_of(const Value& value) {
  if (const auto* const point = value.as<Point>()) {
    return std::int64_t{point->floor} + point->row + point->col;
  }
  if (value.is_number()) return std::min<Number>(std::abs(value.number()), Number{1} << 36);
  return value.text().size() == 1 ? value.text().front() : 128 * std::ssize(value.text());
}

}  // namespace

Instance without_slices(const Instance& instance, std::size_t axis, int first, int count,
                        std::span<const Marker> kept_markers) {
  Instance cut = instance;
  cut.side(axis) -= count;
  const auto moved = [&](Point point) {
    std::int32_t& place = coordinate(point, axis);
    place = place < first ? place : std::min(std::max(place - count, first), cut.side(axis) - 1);
    return point;
  };
  const auto is_gone = [&](Point point) {
    return coordinate(point, axis) >= first && coordinate(point, axis) < first + count;
  };
  for (std::size_t layer = 0; layer < cut.layers.size(); ++layer) {
    Cells& cells = cut.layers[layer];
    if (cells.symbols.empty() && cells.numbers.empty()) continue;
    const auto size = static_cast<std::size_t>(cut.cell_count());
    cells.symbols.empty() ? cells.numbers.resize(size) : cells.symbols.resize(size);
    instance.for_each_cell(0, [&](Point cell) {
      if (!is_gone(cell)) cut.set(layer, moved(cell), instance.at(layer, cell));
    });
    if (layer > 0 || kept_markers.empty()) continue;
    instance.for_each_cell(0, [&](Point cell) {
      if (is_gone(cell) &&
          std::ranges::count(kept_markers, instance.at(0, cell), &Marker::value) > 0) {
        cut.set(0, moved(cell), instance.at(0, cell));
      }
    });
  }
  const auto move_points = [&](std::vector<Value>& values) {
    for (Value& value : values) {
      for_each_in(value, [&](Value& item) {
        if (item.as<Point>() != nullptr) item = moved(item.point());
      });
    }
  };
  move_points(cut.values);
  std::ranges::for_each(cut.queries, move_points);
  return cut;
}

void for_each_item(const Description& description, Instance& instance,
                   const std::function<void(const Variable&, Value&)>& change) {
  const auto go_through = [&](std::vector<Value>& values, Scope scope) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      const Variable& variable = description.variables[index];
      if (variable.scope == scope) {
        for_each_in(values[index], [&](Value& item) { change(variable, item); });
      }
    }
  };
  go_through(instance.values, Scope::one_case);
  for (std::vector<Value>& query : instance.queries) go_through(query, Scope::one_query);
}

std::optional<Instance> with_ends_shifted(const Description& description, const Palette& board,
                                          const Instance& instance, Point shift) {
  Instance shifted = instance;
  bool fits = true;
  for_each_item(description, shifted, [&](const Variable& variable, Value& item) {
    if (variable.kind != Variable::Kind::point) return;
    item = item.point() + shift;
    fits = fits && instance.contains(item.point());
  });
  if (board.markers.empty()) return fits ? std::optional(std::move(shifted)) : std::nullopt;
  // The shift is toward the top left, so no marker lands on one that has yet to move.
  instance.for_each_cell(0, [&](Point cell) {
    if (!board.is_marker(instance.at(0, cell))) return;
    fits = fits && instance.contains(cell + shift);
    shifted.set(0, cell, board.open);
    if (fits) shifted.set(0, cell + shift, instance.at(0, cell));
  });
  return fits ? std::optional(std::move(shifted)) : std::nullopt;
}

Complexity complexity(const Description& description, std::span<const Palette> palettes,
                      const std::vector<Instance>& input) {
  Complexity sum{std::ssize(input)};
  auto& [cases, cells, items, busy_cells, cell_weights, item_weights] = sum;
  for (const Instance& instance : input) {
    cells += static_cast<std::int64_t>(std::min(instance.cell_count(), 4e15));
    for (std::size_t layer = 0; layer < palettes.size(); ++layer) {
      if (!description.layers[layer].domain) continue;
      std::int64_t busy = 0;
      std::int64_t weight = 0;
      instance.for_each_cell(0, [&](Point cell) {
        const Value value = instance.at(layer, cell);
        if (value == palettes[layer].open) return;
        ++busy;
        weight += weight_of(value) + (palettes[layer].is_marker(value) ? weight_of(cell) : 0);
      });
      busy_cells += busy;
      cell_weights += weight;
    }
    Instance variables{.values = instance.values, .queries = instance.queries};
    std::int64_t count = 0;
    std::int64_t weight = 0;
    for_each_item(description, variables, [&](const Variable&, Value& item) {
      ++count;
      weight += weight_of(item);
    });
    items += count;
    item_weights += weight;
  }
  return sum;
}

}  // namespace gridproof::language
