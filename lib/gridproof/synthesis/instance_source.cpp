#include "gridproof/synthesis/instance_source.hpp"

#include <algorithm>

#include "gridproof/synthesis/paint.hpp"
#include "gridproof/synthesis/repair.hpp"
#include "gridproof/synthesis/sides.hpp"

namespace gridproof::language {
namespace {

/// Puts a number that `within` reads at the cost, or just beside it.
void aim_at_bound(Workbench& bench) {
  const Search& rules = bench.description.searches.front();
  if (!rules.within || rules.span == Span::one_query || bench.random.percent(40)) return;
  Solution solution = bench.solution();
  const std::shared_ptr<SearchResults> results = solution.main_search();
  const auto& best = *solution.evaluator().at(rules.at, [&] { return &results->best(); });
  if (!best || std::abs(best->cost) == infinity) return;
  for (const std::size_t index : reads_of(bench.description, *rules.within).variables) {
    const Variable& variable = bench.description.variables[index];
    if (variable.kind != Variable::Kind::number || variable.length ||
        variable.scope != Scope::one_case) {
      continue;
    }
    const Number bound = best->cost + bench.random.between(-1, 1);
    if (bench.allowed(variable.bounds.value()).has(bound)) bench.instance.values[index] = bound;
  }
}

bool keeps_limits(const Workbench& bench) {
  try {
    Solution solution = bench.solution();
    require_limits(solution, TextReader("", ""));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// How often to try something that goes over all the cells.
int affordable(double cells, int least, int most) {
  return static_cast<int>(std::clamp<double>(3e5 / cells, least, most));
}

}  // namespace

InstanceSource::InstanceSource(const Description& description, std::uint64_t seed, FixedSides sides,
                               std::uint64_t most_steps)
    : description_(description),
      seed_(seed),
      sides_(sides),
      most_steps_(most_steps),
      conditions_(conditions_of(description)) {
  // A bound that depends on a number of the input is met when a case is made.
  const auto bound = [&](const Expression& side, int otherwise) {
    return side.op == Op::literal
               ? static_cast<int>(std::clamp<Number>(side.value.number(), 1, 2'000'000'000))
               : otherwise;
  };
  const std::array<int gridproof::Shape::*, 3> axes{
      &gridproof::Shape::rows, &gridproof::Shape::cols, &gridproof::Shape::floors};
  for (std::size_t axis = 0; axis < description.shape.sides.size(); ++axis) {
    const int least = smallest_.*axes.at(axis) = bound(description.shape.sides[axis].least, 1);
    largest_.*axes.at(axis) = std::max(least, bound(description.shape.sides[axis].most, 1000));
  }
}

std::optional<Instance> InstanceSource::make(Series series, std::uint64_t index) const {
  Random random({seed_, static_cast<std::uint64_t>(series), index});
  const bool is_large = series == Series::limit || series == Series::large;
  for (int tries = 0; tries < 40; ++tries) {
    // The markers and the promises may need more room than the smallest boards have.
    const bool needs_room = tries >= 10 && !is_large;
    const gridproof::Shape shape =
        needs_room ? shape_up_to(tries / 3, random) : shape_for(series, index, random);
    try {
      if (auto instance = attempt(shape, is_large, random)) return instance;
    } catch (const LimitError&) {
      return std::nullopt;
    }
    if (is_large && tries >= affordable(1.0 * shape.rows * shape.cols * shape.floors, 3, 20)) break;
  }
  return std::nullopt;
}

std::optional<Instance> InstanceSource::make_below(std::int64_t cells, std::uint64_t index) const {
  Random random({seed_, all_series.size(), index});
  for (int tries = 0; tries < 20; ++tries) {
    const auto longest = std::min<std::int64_t>(1 + cells / random.between(1, 6), 1000);
    const gridproof::Shape shape =
        shape_up_to(random.between(1, static_cast<int>(longest)), random);
    if (shape.cells() >= cells) continue;
    try {
      auto instance = attempt(shape, false, random);
      if (instance && instance->cell_count() < static_cast<double>(cells)) return instance;
    } catch (const LimitError&) {
      break;
    }
  }
  return std::nullopt;
}

gridproof::Shape InstanceSource::shape_up_to(int longest, Random& random) const {
  const auto side = [&](int least, int most, int wish) {
    return random.between(least,
                          std::clamp(std::max(wish, std::min(least, most - 1) + 1), least, most));
  };
  return {side(smallest_.rows, largest_.rows, longest),
          side(smallest_.cols, largest_.cols, longest),
          side(smallest_.floors, largest_.floors, longest / 2)};
}

gridproof::Shape InstanceSource::shape_for(Series series, std::uint64_t index,
                                           Random& random) const {
  gridproof::Shape any = shape_up_to(unlimited, random);
  const bool is_turned = random.percent(50);
  switch (series) {
    case Series::tiny: return shape_up_to(random.between(2, 4), random);
    case Series::small: return shape_up_to(8, random);
    case Series::medium: return shape_up_to(30, random);
    case Series::large: return any;
    case Series::limit:
      if (index % 2 == 0) return largest_;
      if (index % 4 == 1) any = shape_up_to(4, random);
      (is_turned ? any.rows : any.cols) = is_turned ? largest_.rows : largest_.cols;
      return any;
    case Series::line:
      if (random.percent(50)) any = shape_up_to(12, random);
      return is_turned ? gridproof::Shape{1, any.cols, 1} : gridproof::Shape{any.rows, 1, 1};
    case Series::big_then_small: return shape_up_to(index % 2 == 0 ? 20 : 6, random);
  }
  return any;
}

std::optional<Instance> InstanceSource::attempt(gridproof::Shape shape, bool is_large,
                                                Random& random) const {
  Workbench bench(description_, random, most_steps_);
  VariableDraw variables(bench, is_large);
  variables.draw_numbers(true);
  if (!fit_sides(bench, conditions_, shape, sides_)) return std::nullopt;
  variables.draw_numbers(false);

  std::optional<Palette> board;
  std::vector<Point> ends;
  for (std::size_t layer = 0; layer < description_.layers.size(); ++layer) {
    if (!description_.layers[layer].domain) continue;
    Palette palette = palette_of(bench, layer);
    std::vector<Point> corridor = paint(bench, layer, palette);
    if (layer > 0) continue;
    board = std::move(palette);
    ends = std::move(corridor);
  }
  variables.draw_rest(std::move(ends), board ? board->walls : std::vector<Value>());
  if (!keeps_limits(bench)) return std::nullopt;

  const int most_changes = board ? affordable(bench.instance.cell_count(), 8, 30) : 30;
  if (!repair(bench, variables, board, conditions_, most_changes) || !keeps_limits(bench)) {
    return std::nullopt;
  }
  aim_at_bound(bench);
  const bool may_have_broken = description_.searches.front().within.has_value();
  if (may_have_broken &&
      !(repair(bench, variables, board, conditions_, 0) && keeps_limits(bench))) {
    return std::nullopt;
  }
  return std::move(bench.instance);
}

bool InstanceSource::is_at_limit(const Instance& instance) const {
  Random unused({});
  Workbench bench(description_, unused, most_steps_);
  bench.instance.values = instance.values;
  for (std::size_t axis = 0; axis < 3; ++axis) bench.instance.side(axis) = instance.side(axis);
  return has_longest_side(bench, conditions_);
}

Allowed InstanceSource::case_counts() const {
  const std::vector<LayoutPart>& layout = description_.layout;
  if (description_.call) return {1, infinity};
  if (layout.back().kind != LayoutPart::Kind::cases) return {1, 1};
  const Optional& count = layout.back().count;
  // What stands before the cases belongs to all of them, and each case is made by itself.
  const bool is_shared = std::any_of(layout.begin(), layout.end() - 1, [&](const LayoutPart& part) {
    return part.items.empty() || std::ranges::any_of(part.items, [&](const Item& item) {
             return item.kind != Item::Kind::text &&
                    (item.kind != Item::Kind::variable || !is_variable(count, item.index));
           });
  });
  if (is_shared) return {1, 1};
  if (!count) return {1, infinity};
  if (count->op == Op::literal) return {count->value.number(), count->value.number()};
  Random unused({});
  const Allowed counts = Workbench(description_, unused, most_steps_)
                             .allowed(description_.variables[count->index].bounds.value());
  return {std::max<Number>(counts.least, 1), counts.most};
}

}  // namespace gridproof::language
