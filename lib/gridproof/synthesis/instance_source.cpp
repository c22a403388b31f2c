#include "gridproof/synthesis/instance_source.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/generate/patterns.hpp"
#include "gridproof/synthesis/sides.hpp"

namespace gridproof::language {
namespace {

constexpr int any_side = 2'000'000'000;

// Seeds for the sequences that are not a Series.
constexpr std::uint64_t family_sequence = 100;
constexpr std::uint64_t below_sequence = 101;
constexpr std::uint64_t diagnosis_sequence = 102;

void require_side(std::optional<int> side, int least, int most, std::string_view option) {
  if (side && (*side < least || *side > most)) {
    throw Refusal(
        formatted("--{}: the judge allows {} to {}, found {}", option, least, most, *side));
  }
}

/// For promises that a family fails to meet. Most of them are easiest on a plain board.
Recipe stand_in(const Traits& traits, int turn) {
  if (turn % 4 == 0) return {.placement = Placement::far_apart};
  if (turn % 4 == 1 && traits.board().extras.size() > 2) return {.ground = Ground::slope};
  return random_family().recipe;
}

/// Without revisits, a promise about the routes of a large board can only be checked in a corridor.
bool needs_corridor(const Traits& traits, gridproof::Shape shape) {
  constexpr std::int64_t most_searched_cells = 64;
  return traits.description.searches.front().forbids_revisits && traits.promises_route &&
         traits.has_walls() && shape.cells() > most_searched_cells;
}

}  // namespace

InstanceSource::InstanceSource(const Description& description, std::uint64_t seed, FixedSides sides,
                               std::uint64_t most_steps)
    : traits_(description),
      seed_(seed),
      sides_(sides),
      most_steps_(most_steps),
      families_(families_for(traits_)),
      tiny_(traits_, most_steps) {
  for (const Family& family : families_) {
    if (family.is_trap) traps_.push_back(&family);
  }
  // A bound that depends on a number of the input is met when a case is made.
  const auto bound = [&](const Expression& side, int otherwise) {
    const auto known = traits_.constants.find(&side);
    if (known != traits_.constants.end()) {
      return static_cast<int>(std::clamp<Number>(known->second.number(), 1, any_side));
    }
    has_plain_sides_ = false;
    return otherwise;
  };
  const std::array<int gridproof::Shape::*, 3> axes{
      &gridproof::Shape::rows, &gridproof::Shape::cols, &gridproof::Shape::floors};
  for (std::size_t axis = 0; axis < description.shape.sides.size(); ++axis) {
    const int least = smallest_.*axes.at(axis) = bound(description.shape.sides[axis].least, 1);
    largest_.*axes.at(axis) = std::max(least, bound(description.shape.sides[axis].most, 1000));
  }
  require_possible_sides();
  has_plain_sides_ =
      has_plain_sides_ && std::ranges::none_of(traits_.conditions, [](const Condition& condition) {
        return condition.reads.only_sizes();
      });
}

void InstanceSource::require_possible_sides() const {
  const Shape& shape = traits_.description.shape;
  if (is_constant(shape.sides[0])) require_side(sides_.rows, smallest_.rows, largest_.rows, "rows");
  if (is_constant(shape.sides[1])) require_side(sides_.cols, smallest_.cols, largest_.cols, "cols");
  if (shape.is_square && sides_.rows && sides_.cols && sides_.rows != sides_.cols) {
    throw Refusal("--rows and --cols must be equal: the boards are square");
  }
  if (sides_.rows == 1 && sides_.cols == 1 && traits_.least_cells > 1 && largest_.floors == 1) {
    throw Refusal("a 1 × 1 board has no room for all that the judge promises");
  }
}

std::optional<Instance> InstanceSource::make(Series series, std::uint64_t index) const {
  if (series == Series::tiny && index < tiny_.size() && !sides_.rows && !sides_.cols) {
    if (auto instance = tiny_[index]) return instance;
  }
  Random random({seed_, static_cast<std::uint64_t>(series), index});
  const gridproof::Shape shape = shape_for(series, index, random);
  // At the limits every family comes in turn, because each such case is dear.
  const bool is_in_turn = series == Series::limit && index < 8 * families_.size();
  const Family& family = is_in_turn ? families_[index % families_.size()] : any_family(random);
  return fill({family.recipe, shape, sides_, series == Series::limit || series == Series::large},
              random);
}

std::optional<Instance> InstanceSource::make(const Family& family, std::uint64_t index) const {
  Random random({seed_, family_sequence, index});
  const int longest = random.pick({8, 30, any_side});
  return fill({family.recipe, shape_up_to(longest, random), sides_, longest == any_side}, random);
}

std::optional<Instance> InstanceSource::fill(Order order, Random& random) const {
  const bool has_cells = traits_.description.layers.front().domain.has_value();
  const double cells =
      has_cells ? 1.0 * order.shape.rows * order.shape.cols * order.shape.floors : 1;
  const int own_tries = affordable_tries(10 * cells, 1, 8);
  const int most_tries = own_tries + (order.is_large ? affordable_tries(cells, 3, 20) : 32);
  for (int tries = 0; tries < most_tries; ++tries) {
    if (tries >= own_tries) order.recipe = stand_in(traits_, tries - own_tries);
    // The markers and the promises may need more room than the smallest boards have.
    if (tries >= 12 && !order.is_large) order.shape = shape_up_to(tries / 3, random);
    if (needs_corridor(traits_, order.shape)) {
      order.recipe = {[](Canvas& canvas) { patterns::perfect_maze(canvas); }};
    }
    Workbench bench(traits_, random, most_steps_);
    try {
      if (!make_instance(bench, order)) return std::move(bench.instance);
    } catch (const LimitError&) {
      break;
    }
  }
  return std::nullopt;
}

std::optional<Instance> InstanceSource::make_below(std::int64_t cells, std::uint64_t index) const {
  Random random({seed_, below_sequence, index});
  for (int tries = 0; tries < 20; ++tries) {
    const auto longest = std::min<std::int64_t>(1 + cells / random.between(1, 6), 1000);
    const gridproof::Shape shape =
        shape_up_to(random.between(1, static_cast<int>(longest)), random);
    if (shape.cells() >= cells) continue;
    Workbench bench(traits_, random, most_steps_);
    try {
      if (!make_instance(bench, {any_family(random).recipe, shape}) &&
          bench.instance.cell_count() < static_cast<double>(cells)) {
        return std::move(bench.instance);
      }
    } catch (const LimitError&) {
      break;
    }
  }
  return std::nullopt;
}

std::optional<Breach> InstanceSource::unmet_fact() const {
  Random random({seed_, diagnosis_sequence});
  Breach furthest;
  for (int tries = 0; tries < 40; ++tries) {
    Workbench bench(traits_, random, most_steps_);
    try {
      const auto breach =
          make_instance(bench, {stand_in(traits_, tries), shape_up_to(2 + tries, random)});
      if (!breach) return std::nullopt;
      furthest = std::max(furthest, *breach);
    } catch (const LimitError&) {
      return std::nullopt;
    }
  }
  return furthest;
}

const Family& InstanceSource::any_family(Random& random) const {
  if (!traps_.empty() && random.percent(30)) return *random.pick(traps_);
  // Without walls the families are few, and most of the variety is in this one.
  if (random.percent(traits_.has_walls() ? 45 : 70)) return random_family();
  return *(families_.begin() + random.between(0, static_cast<int>(families_.size()) - 1));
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

gridproof::Shape InstanceSource::limit_shape(std::uint64_t round, Random& random) const {
  const gridproof::Shape any = shape_up_to(any_side, random);
  const auto [rows, cols, floors] = largest_;
  switch (round % 8) {
    case 1: return {random.between(1, 4), cols, random.pick({1, 2})};
    case 2: return {rows, random.between(1, 4), random.pick({1, floors})};
    case 3: return {rows - 1, cols - random.between(0, 1), floors - 1};
    case 5: return {any.rows, cols, any.floors};
    case 6: return {rows, any.cols, any.floors};
    default: return largest_;
  }
}

gridproof::Shape InstanceSource::shape_for(Series series, std::uint64_t index,
                                           Random& random) const {
  switch (series) {
    case Series::tiny: return shape_up_to(4, random);
    case Series::small: return shape_up_to(8, random);
    case Series::medium: return shape_up_to(30, random);
    case Series::large: return shape_up_to(any_side, random);
    case Series::limit: {
      // The rows decide the side of a square.
      gridproof::Shape shape = limit_shape(index / families_.size(), random);
      if (traits_.description.shape.is_square) {
        shape.rows = shape.cols = std::max(shape.rows, shape.cols);
      }
      return shape;
    }
    case Series::line: {
      const gridproof::Shape any = shape_up_to(random.pick({12, any_side}), random);
      return random.percent(50) ? gridproof::Shape{1, any.cols, 1}
                                : gridproof::Shape{any.rows, 1, 1};
    }
    case Series::big_then_small:
      if (index % 2 == 1) return shape_up_to(6, random);
      if (index % 16 == 0) return largest_;
      return {random.between(6, 16), random.between(6, 16), random.between(3, 6)};
  }
  return {};
}

bool InstanceSource::enter(Instance& instance, Number number, Number count) const {
  instance.number = number;
  if (traits_.case_count) instance.values[*traits_.case_count] = count;
  bool is_in_doubt = traits_.facts_count_cases;
  if (traits_.query_count) {
    const Number queries = std::ssize(instance.queries);
    is_in_doubt |=
        std::exchange(instance.values[*traits_.query_count], queries).number() != queries;
  }
  if (!is_in_doubt) return true;
  Random unused({});
  Workbench bench(traits_, unused, most_steps_);
  bench.instance = instance;
  return is_shown_valid(bench);
}

bool InstanceSource::enter_all(std::vector<Instance>& input) const {
  const Number count = std::ssize(input);
  Number number = 0;
  return case_counts().has(count) && std::ranges::all_of(input, [&](Instance& instance) {
           return enter(instance, ++number, count);
         });
}

bool InstanceSource::is_at_limit(const Instance& instance) const {
  if (has_plain_sides_) return instance.rows == largest_.rows || instance.cols == largest_.cols;
  Random unused({});
  Workbench bench(traits_, unused, most_steps_);
  bench.instance.values = instance.values;
  for (std::size_t axis = 0; axis < 3; ++axis) bench.instance.side(axis) = instance.side(axis);
  return has_longest_side(bench);
}

Allowed InstanceSource::case_counts() const {
  const Description& description = traits_.description;
  const std::vector<LayoutPart>& layout = description.layout;
  if (description.call) return {1, infinity};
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
  const Allowed counts = Workbench(traits_, unused, most_steps_)
                             .allowed(description.variables[count->index].bounds.value());
  return {std::max<Number>(counts.least, 1), counts.most};
}

}  // namespace gridproof::language
