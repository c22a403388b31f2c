#include "gridproof/synthesis/sides.hpp"

#include <algorithm>
#include <array>

#include <boost/container/static_vector.hpp>

namespace gridproof::language {
namespace {

using Sides = std::array<Number, 3>;

/// Sets the sides if they are allowed.
bool try_sides(Workbench& bench, Sides sides) {
  const Description& description = bench.description;
  if (description.shape.is_square) sides[1] = sides[0];
  constexpr Number longest = 2'000'000'000;
  if (std::ranges::min(sides) < 1 || std::ranges::max(sides) > longest) return false;
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    bench.instance.side(axis) = static_cast<std::int32_t>(sides.at(axis));
  }
  for (std::size_t axis = 0; axis < description.shape.sides.size(); ++axis) {
    if (!bench.allowed(description.shape.sides[axis]).has(sides.at(axis))) return false;
  }
  if (description.layers.front().domain && bench.instance.cell_count() > most_generated_cells) {
    return false;
  }
  return std::ranges::all_of(bench.traits.conditions, [&](const Condition& condition) {
    return !condition.reads.only_sizes() || bench.evaluate(*condition.expression).is_true();
  });
}

}  // namespace

bool fit_sides(Workbench& bench, gridproof::Shape wanted, FixedSides fixed) {
  const Shape& shape = bench.description.shape;
  const std::array<std::optional<int>, 3> given{
      shape.is_square && !fixed.rows ? fixed.cols : fixed.rows, fixed.cols};
  const Sides wish{wanted.rows, wanted.cols, wanted.floors};
  Sides aim{1, 1, 1};
  Sides least = aim;
  boost::container::static_vector<std::size_t, 3> free_axes;
  for (std::size_t axis = 0; axis < shape.sides.size(); ++axis) {
    const Allowed range = bench.allowed(shape.sides[axis]);
    least.at(axis) = std::max<Number>(range.least, 1);
    aim.at(axis) =
        given.at(axis).value_or(std::max(std::min(wish.at(axis), range.most), least.at(axis)));
    if (!given.at(axis) && !(shape.is_square && axis == 1)) free_axes.push_back(axis);
  }
  if (!free_axes.empty() &&
      static_cast<double>(aim[0]) * static_cast<double>(aim[1]) * static_cast<double>(aim[2]) <
          bench.traits.least_cells) {
    ++aim.at(bench.random.pick(free_axes));
  }
  if (try_sides(bench, aim)) return true;
  if (free_axes.empty()) return false;

  // A promise may rule out a size for its parity, for being too small, or for being too large.
  Sides sides = aim;
  bool is_allowed = false;
  for (int tries = 0; tries < 150 && !is_allowed; ++tries) {
    const std::size_t axis = bench.random.pick(free_axes);
    Number& side = sides.at(axis);
    side = std::max(least.at(axis),
                    tries < 8 ? aim.at(axis) + bench.random.between(-1, 2) : side * 2 / 3);
    is_allowed = try_sides(bench, sides);
  }
  if (!is_allowed) return false;
  for (const std::size_t axis : free_axes) {
    for (Number step = aim.at(axis); step > 0; step /= 2) {
      Sides longer = sides;
      while ((longer.at(axis) += step) <= aim.at(axis) && try_sides(bench, longer)) {
        sides = longer;
      }
    }
  }
  return try_sides(bench, sides);
}

bool has_longest_side(Workbench& bench) {
  const Sides sides{bench.instance.rows, bench.instance.cols, bench.instance.floors};
  const auto can_grow = [&](std::size_t axis) {
    return std::ranges::any_of(std::array{1, 2}, [&](int step) {
      Sides longer = sides;
      longer.at(axis) += step;
      return try_sides(bench, longer);
    });
  };
  // Our own bound on the cells is no limit of the judge's.
  const bool is_capped = bench.description.layers.front().domain &&
                         bench.instance.cell_count() > most_generated_cells / 2;
  return !is_capped && (!can_grow(0) || (!bench.description.shape.is_square && !can_grow(1)));
}

}  // namespace gridproof::language
