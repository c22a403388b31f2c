#include "gridproof/synthesis/palette.hpp"

#include <algorithm>

#include "gridproof/model/operations.hpp"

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

bool Palette::is_marker(const Value& value) const { return std::ranges::count(markers, value) > 0; }

Palette palette_of(const Workbench& bench, std::size_t layer) {
  const Description& description = bench.description;
  Palette palette{bench.allowed(description.layers[layer].domain.value())};
  std::vector<Value> walls;
  if (layer == 0) {
    for (const Occurrence& occurrence : description.occurrences) {
      add_items(palette.markers, bench.evaluate(occurrence.cells));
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
    (std::ranges::count(walls, value) > 0 ? palette.walls : palette.ground).push_back(value);
  }
  palette.ground.insert(palette.ground.end(), palette.walls.begin(), palette.walls.end());
  if (palette.ground.empty()) palette.ground.push_back(all.empty() ? Value() : all.front());
  const auto dot = std::ranges::find(palette.ground, Value('.'));
  if (dot != palette.ground.end() && std::ranges::count(palette.walls, *dot) == 0) {
    std::rotate(palette.ground.begin(), dot, dot + 1);
  }
  palette.open = palette.ground.front();
  return palette;
}

}  // namespace gridproof::language
