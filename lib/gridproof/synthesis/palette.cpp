#include "gridproof/synthesis/palette.hpp"

#include <algorithm>

#include "gridproof/model/operations.hpp"
#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {
namespace {

void add_items(std::vector<Value>& values, const Value& more) {
  const Value list = as_list(more);
  values.insert(values.end(), list.items().begin(), list.items().end());
}

/// The numbers of a range that are nearest to 0, and its ends.
std::vector<Value> few_of(const Allowed& range) {
  std::vector<Value> numbers;
  const Number middle = std::clamp<Number>(0, range.least, std::max(range.least, range.most));
  for (const Number number :
       {middle, middle + 1, middle - 1, middle + std::min<Number>(2, infinity - middle),
        range.least, range.most}) {
    if (range.has(number) && std::abs(number) != infinity &&
        std::ranges::count(numbers, Value(number)) == 0) {
      numbers.emplace_back(number);
    }
  }
  return numbers;
}

}  // namespace

bool is_constant(const Bounds& bounds) {
  return bounds.least.span == Span::forever && bounds.most.span == Span::forever;
}

bool is_constant(const Domain& domain) {
  return domain.bounds ? is_constant(*domain.bounds) : domain.choices->span == Span::forever;
}

bool Palette::is_marker(const Value& value) const {
  return std::ranges::count(markers, value, &Marker::value) > 0;
}

bool Palette::is_wall(const Value& value) const { return std::ranges::count(walls, value) > 0; }

void Palette::sort_ground() {
  const auto first_wall = std::stable_partition(
      ground.begin(), ground.end(), [&](const Value& value) { return !is_wall(value); });
  const auto dot = std::find(ground.begin(), first_wall, Value('.'));
  if (dot != first_wall) std::rotate(ground.begin(), dot, dot + 1);
  open = ground.front();
  extras.assign(ground.begin() + 1, std::max(first_wall, ground.begin() + 1));
}

Palette palette_of(const Workbench& bench, std::size_t layer) {
  const Description& description = bench.description;
  const Domain& domain = description.layers[layer].domain.value();
  Palette palette{bench.allowed(domain), is_constant(domain)};
  std::vector<Value> walls;
  if (layer == 0) {
    for (const Occurrence& occurrence : description.occurrences) {
      const Value values = as_list(bench.evaluate(occurrence.cells));
      for (const Value& value : values.items()) {
        palette.markers.push_back({value, &occurrence.times});
      }
    }
    for (const Search& search : description.searches) {
      for (const Place& wall : search.walls) {
        if (wall.cells && wall.cells->op == Op::literal) add_items(walls, wall.cells->value);
      }
    }
  }
  const std::vector<Value> all =
      palette.allowed.choices ? palette.allowed.choices->items().values() : few_of(palette.allowed);
  for (const Value& value : all) {
    if (palette.is_marker(value)) continue;
    palette.ground.push_back(value);
    if (std::ranges::count(walls, value) > 0) palette.walls.push_back(value);
  }
  if (palette.ground.empty()) palette.ground.push_back(all.empty() ? Value() : all.front());
  palette.sort_ground();
  return palette;
}

}  // namespace gridproof::language
