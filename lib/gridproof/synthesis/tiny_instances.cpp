#include "gridproof/synthesis/tiny_instances.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "gridproof/core/text.hpp"
#include "gridproof/synthesis/make_instance.hpp"
#include "gridproof/synthesis/paint.hpp"

namespace gridproof::language {
namespace {

constexpr double most_tiny_cases = 300'000;
constexpr std::size_t most_cell_values = 4;
constexpr Number most_number_values = 3;

/// All the shapes up to some count of cells, the smallest first.
std::vector<gridproof::Shape> smallest_shapes(const Workbench& bench) {
  constexpr Number growth = 15;
  constexpr Number longest_least = 100;
  const Shape& facts = bench.description.shape;
  std::array<int, 3> least{1, 1, 1};
  std::array<int, 3> top = least;
  std::array<bool, 3> is_cut{};
  for (std::size_t axis = 0; axis < facts.sides.size(); ++axis) {
    if (!is_constant(facts.sides[axis])) return {};
    const Allowed range = bench.allowed(facts.sides[axis]);
    if (range.least > longest_least || range.most < 1) return {};
    least.at(axis) = static_cast<int>(std::max<Number>(range.least, 1));
    top.at(axis) = static_cast<int>(std::min(range.most, least.at(axis) + growth));
    is_cut.at(axis) = top.at(axis) < range.most;
  }
  std::int64_t first_omitted = infinity;
  for (std::size_t axis = 0; axis < least.size(); ++axis) {
    std::array<int, 3> sides = least;
    sides.at(axis) = top.at(axis) + 1;
    if (facts.is_square) sides[0] = sides[1] = std::max(sides[0], sides[1]);
    if (is_cut.at(axis)) {
      first_omitted = std::min(first_omitted, std::int64_t{sides[0]} * sides[1] * sides[2]);
    }
  }
  std::vector<gridproof::Shape> shapes;
  for (int floors = least[2]; floors <= top[2]; ++floors) {
    for (int rows = least[0]; rows <= top[0]; ++rows) {
      for (int cols = least[1]; cols <= top[1]; ++cols) shapes.push_back({rows, cols, floors});
    }
  }
  std::erase_if(shapes, [&](gridproof::Shape shape) {
    return (facts.is_square && shape.rows != shape.cols) || shape.cells() >= first_omitted;
  });
  std::ranges::stable_sort(shapes, {}, &gridproof::Shape::cells);
  return shapes;
}

Point nth_cell(const Instance& instance, std::size_t index) {
  const auto place = static_cast<int>(index);
  return {place / instance.cols / instance.rows, place / instance.cols % instance.rows,
          place % instance.cols};
}

/// Symbols as one quoted text, and numbers as a list.
std::string in_words(std::vector<Value> values) {
  if (values.front().is_number()) std::ranges::sort(values);
  std::string text;
  for (const Value& value : values) {
    if (value.is_number() && !text.empty()) text += &value == &values.back() ? " and " : ", ";
    append_text(text, value, {});
  }
  return values.front().is_number() ? text : excerpt(text);
}

}  // namespace

TinyInstances::TinyInstances(const Traits& traits, std::uint64_t most_steps)
    : traits_(traits), most_steps_(most_steps) {
  const std::vector<Layer>& layers = traits.description.layers;
  if (layers.size() > 1 || layers.front().is_distinct || !traits.board().is_constant ||
      traits.facts_count_cases) {
    return;
  }
  Random unused({});
  const Workbench bench(traits, unused, most_steps);
  if (!plan_markers(bench) || !plan_variables(bench)) return;
  if (!traits.board().ground.empty()) plan_cells();
  plan_groups(bench);
}

bool TinyInstances::plan_markers(const Workbench& bench) {
  for (const auto& [value, times] : traits_.board().markers) {
    const Expression& lower = times->bounds ? times->bounds->least : times->choices.value();
    if (lower.span != Span::forever) return false;
    const Allowed counts = is_constant(*times) ? bench.allowed(*times)
                                               : Allowed{bench.evaluate(lower).number(), infinity};
    const Number least =
        counts.choices ? std::ranges::min(counts.choices->items().values()).number() : counts.least;
    if (least > 4) return false;
    if (least <= 0) continue;
    markers_.insert(markers_.end(), static_cast<std::size_t>(least), value);
    if (counts.choices ? counts.choices->items().size() == 1 : counts.most == least) continue;
    const bool is_start = traits_.allows_many_starts && traits_.start.marker->value == value;
    restrictions_.push_back(
        is_start && least == 1 ? "one start" : counted(least, "cell") + " of " + in_words({value}));
  }
  return true;
}

bool TinyInstances::plan_variables(const Workbench& bench) {
  if (traits_.queries != nullptr) {
    if (traits_.queries->count && !traits_.query_count) return false;
    restrictions_.emplace_back("one query");
  }
  const std::vector<Variable>& variables = traits_.description.variables;
  for (std::size_t index = 0; index < variables.size(); ++index) {
    const Variable& variable = variables[index];
    if (index == traits_.wall_list ||
        (traits_.wall_list && is_variable(variables[*traits_.wall_list].length, index))) {
      continue;
    }
    if (variable.length || variable.kind == Variable::Kind::word) return false;
    if (variable.kind == Variable::Kind::point) {
      points_.push_back(index);
    } else if (!plan_number(bench, index)) {
      return false;
    }
  }
  if (!traits_.cost_bound) return true;
  restrictions_.emplace_back("a limit at or next to its cost");
  // A case is validated before its limit is known.
  return std::ranges::none_of(traits_.conditions, [&](const Condition& condition) {
    return std::ranges::count(condition.reads.variables, traits_.cost_bound->variable) > 0;
  });
}

bool TinyInstances::plan_number(const Workbench& bench, std::size_t variable) {
  const Variable& declared = traits_.description.variables[variable];
  const Bounds& bounds = declared.bounds.value();
  if (bounds.least.span != Span::forever) return false;
  const Number least = bench.evaluate(bounds.least).number();
  const Number most =
      bounds.most.span == Span::forever ? bench.evaluate(bounds.most).number() : infinity;
  if (least == -infinity || least > infinity / 2 || most < least) return false;
  if (variable == traits_.query_count) {
    numbers_.push_back({variable, 1, 1});
    return least <= 1 && most >= 1;
  }
  const bool is_set_otherwise = variable == traits_.case_count ||
                                (traits_.cost_bound && variable == traits_.cost_bound->variable);
  const Number top = is_set_otherwise ? least : std::min(most, least + most_number_values - 1);
  numbers_.push_back({variable, least, static_cast<std::size_t>(top - least + 1)});
  if (!is_set_otherwise && top < most) {
    restrictions_.push_back(formatted("{} up to {}", declared.name, top));
  }
  return true;
}

void TinyInstances::plan_cells() {
  const Palette& palette = traits_.board();
  const auto add = [&](const Value& value) {
    if (cell_values_.size() < most_cell_values && std::ranges::count(cell_values_, value) == 0 &&
        std::ranges::count(markers_, value) == 0) {
      cell_values_.push_back(value);
    }
  };
  cell_values_.push_back(palette.open);
  if (traits_.has_walls()) add(palette.walls.front());
  // A key and its door, or else the mildest and the dearest.
  if (!traits_.keys.empty()) {
    add(traits_.keys.front());
    add(other_case(traits_.keys.front()));
  }
  if (!palette.extras.empty()) add(palette.extras.front());
  if (palette.dearest) add(*palette.dearest);
  std::ranges::for_each(palette.ground, add);
  for (const Marker& marker : palette.markers) add(marker.value);

  std::set<Value> used(cell_values_.begin(), cell_values_.end());
  used.insert(markers_.begin(), markers_.end());
  const Allowed& allowed = palette.allowed;
  omits_cell_values_ = allowed.choices ? allowed.choices->items().size() > used.size()
                                       : allowed.most - std::ssize(used) >= allowed.least;
  for (const Footing& footing : traits_.footings) {
    std::vector<Value> values = cell_values_;
    std::erase_if(values, [&](const Value& value) { return !footing.allows(value); });
    if (!values.empty()) footings_.push_back({footing.place, std::move(values)});
  }
}

void TinyInstances::plan_groups(const Workbench& bench) {
  for (const gridproof::Shape shape : smallest_shapes(bench)) {
    if (shape.cells() < std::ssize(markers_) ||
        static_cast<double>(shape.cells()) < traits_.least_cells) {
      continue;
    }
    double count = traits_.cost_bound ? 2 : 1;
    Workbench scratch = bench;
    build(scratch, shape, [&](std::size_t options) {
      count *= static_cast<double>(options);
      return std::size_t{0};
    });
    if (static_cast<double>(size()) + count > most_tiny_cases) {
      // A size is covered whole or not at all.
      while (!groups_.empty() && groups_.back().shape.cells() == shape.cells()) groups_.pop_back();
      return;
    }
    groups_.push_back({shape, size() + static_cast<std::uint64_t>(count)});
  }
}

bool TinyInstances::build(Workbench& bench, gridproof::Shape shape, const Choose& choose) const {
  Instance& instance = bench.instance;
  instance.rows = shape.rows;
  instance.cols = shape.cols;
  instance.floors = shape.floors;
  if (traits_.queries != nullptr) instance.queries.emplace_back(instance.values.size());
  choose_variables(bench, choose);
  const bool is_new = cell_values_.empty() || choose_cells(bench, choose);
  if (traits_.wall_list) list_walls(bench);
  return is_new;
}

void TinyInstances::choose_variables(Workbench& bench, const Choose& choose) const {
  const auto cells = static_cast<std::size_t>(bench.instance.cell_count());
  std::optional<std::size_t> other_end;
  for (const std::size_t variable : points_) {
    const bool is_kept_apart = traits_.ends_differ && (variable == traits_.start.variable ||
                                                       variable == traits_.goal.variable);
    const std::size_t place =
        is_kept_apart && other_end ? (*other_end + 1 + choose(cells - 1)) % cells : choose(cells);
    if (is_kept_apart) other_end = place;
    bench.value(variable, 0) = nth_cell(bench.instance, place);
  }
  for (const auto& [variable, least, count] : numbers_) {
    bench.value(variable, 0) = least + static_cast<Number>(choose(count));
  }
}

bool TinyInstances::choose_cells(Workbench& bench, const Choose& choose) const {
  Instance& instance = bench.instance;
  fill_layer(instance, 0, cell_values_.front());
  std::vector<std::size_t> unset(static_cast<std::size_t>(instance.cell_count()));
  std::iota(unset.begin(), unset.end(), 0);
  const std::size_t cells = unset.size();
  for (const Value& marker : markers_) {
    const auto place = unset.begin() + static_cast<std::ptrdiff_t>(choose(unset.size()));
    instance.set(0, nth_cell(instance, *place), marker);
    unset.erase(place);
  }

  // How many cells the footings take at the least, wherever the points and the markers lie.
  std::vector<Point> fixed;
  std::set<std::size_t> ends;
  bool is_new = true;
  for (const auto& [place, values] : footings_) {
    const Point cell =
        bench.evaluate(*place, place->span == Span::one_query ? Workbench::Query(0) : std::nullopt)
            .point();
    const std::size_t choice = choose(values.size());
    const bool is_unset = instance.contains(cell) && std::erase(unset, instance.index_of(cell)) > 0;
    if (is_unset) instance.set(0, cell, values[choice]);
    is_new = is_new && (is_unset || choice == 0);
    if (place->op != Op::variable) {
      if (instance.contains(cell) && std::ranges::count(fixed, cell) == 0) fixed.push_back(cell);
    } else if (place->index == traits_.start.variable || place->index == traits_.goal.variable) {
      ends.insert(traits_.ends_differ ? place->index : 0);
    }
  }
  for (std::size_t nth = 0; nth < cells - std::max({markers_.size(), fixed.size(), ends.size()});
       ++nth) {
    const std::size_t choice = choose(cell_values_.size());
    if (nth < unset.size()) instance.set(0, nth_cell(instance, unset[nth]), cell_values_[choice]);
    is_new = is_new && (nth < unset.size() || choice == 0);
  }
  return is_new;
}

std::optional<Instance> TinyInstances::operator[](std::uint64_t index) const {
  Random random({index});
  Workbench bench(traits_, random, most_steps_);
  const auto group = std::ranges::upper_bound(groups_, index, {}, &Group::end);
  if (group != groups_.begin()) index -= group[-1].end;
  const Choose choose = [&](std::size_t options) {
    return std::exchange(index, index / options) % options;
  };
  try {
    if (!build(bench, group->shape, choose)) return std::nullopt;
    if (traits_.cost_bound) {
      if (first_breach(bench)) return std::nullopt;
      aim_at_cost(bench, -static_cast<Number>(choose(2)));
    }
    if (first_breach(bench)) return std::nullopt;
  } catch (const LimitError&) {
    has_gap_ = true;
    return std::nullopt;
  }
  return std::move(bench.instance);
}

std::uint64_t TinyInstances::count_below(std::int64_t cells) const {
  const auto group = std::ranges::lower_bound(groups_, cells, {},
                                              [](const Group& each) { return each.shape.cells(); });
  return group == groups_.begin() ? 0 : group[-1].end;
}

std::int64_t TinyInstances::cells_covered_by(std::uint64_t count) const {
  std::int64_t cells = 0;
  for (const Group& group : groups_) {
    if (count_below(group.shape.cells() + 1) <= count && !has_gap_) cells = group.shape.cells();
  }
  return cells;
}

std::string TinyInstances::describe_first(std::uint64_t count) const {
  const std::int64_t cells = cells_covered_by(count);
  if (cells == 0) return "";
  std::string text = "every board of up to " + counted(cells, "cell");
  if (omits_cell_values_) text += " made of " + in_words(cell_values_);
  for (const std::string& restriction : restrictions_) {
    text += (&restriction == &restrictions_.front() ? " with " : " and ") + restriction;
  }
  return text;
}

}  // namespace gridproof::language
