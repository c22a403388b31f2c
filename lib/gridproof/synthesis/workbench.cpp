#include "gridproof/synthesis/workbench.hpp"

#include <algorithm>

#include "gridproof/model/operations.hpp"

namespace gridproof::language {

Workbench::Workbench(const Traits& known, Random& source, std::uint64_t most_steps)
    : traits(known), description(known.description), random(source), most_steps_(most_steps) {
  instance.rows = instance.cols = 1;
  instance.layers.resize(description.layers.size());
  for (std::size_t layer = 0; layer < description.layers.size(); ++layer) {
    if (description.layers[layer].domain) instance.layers[layer].fill = ' ';
  }
  instance.values.resize(description.variables.size());
}

Value Workbench::evaluate(const Expression& expression, Query query) const {
  // Nearly all that a case asks for needs no evaluator.
  if (expression.op == Op::literal) return expression.value;
  if (expression.op == Op::variable) {
    const bool is_of_query = expression.span == Span::one_query;
    return (is_of_query ? instance.queries.at(query.value_or(0))
                        : instance.values)[expression.index];
  }
  if (is_one_of(expression, {Builtin::top_left})) return Point{};
  if (is_one_of(expression, {Builtin::bottom_right})) {
    return Point{0, instance.rows - 1, instance.cols - 1};
  }
  if (const auto known = traits.constants.find(&expression); known != traits.constants.end()) {
    return known->second;
  }
  Solution fresh = solution();
  if (query) fresh.enter_query(*query);
  Frame frame = fresh.evaluator().top_frame();
  return fresh.evaluator().evaluate(expression, frame);
}

Allowed Workbench::allowed(const Bounds& bounds, Query query) const {
  return {evaluate(bounds.least, query).number(), evaluate(bounds.most, query).number()};
}

Allowed Workbench::allowed(const Domain& domain) const {
  return domain.bounds ? allowed(*domain.bounds)
                       : Allowed{.choices = as_list(evaluate(domain.choices.value()))};
}

Value& Workbench::value(std::size_t variable, Query query) {
  const bool is_of_query = description.variables[variable].scope == Scope::one_query;
  return (is_of_query ? instance.queries.at(query.value()) : instance.values)[variable];
}

const Palette& Workbench::palette(std::size_t layer) {
  if (traits.palettes[layer].is_constant) return traits.palettes[layer];
  const auto [own, is_new] = own_palettes_.try_emplace(layer);
  if (is_new) own->second = palette_of(*this, layer);
  return own->second;
}

bool Workbench::is_wall(Point cell) const {
  return traits.has_walls() && (!traits.wall_list || !instance.layers.front().symbols.empty()) &&
         traits.board().is_wall(instance.at(0, cell));
}

void Workbench::fix_footings() {
  for (const Footing& footing : traits.footings) {
    const bool is_of_query = footing.place->span == Span::one_query;
    for (std::size_t query = 0; query < (is_of_query ? instance.queries.size() : 1); ++query) {
      const Point cell = evaluate(*footing.place, is_of_query ? Query(query) : Query()).point();
      if (!instance.contains(cell)) continue;
      const Value now = instance.at(0, cell);
      if (!footing.allows(now) && !traits.board().is_marker(now)) {
        instance.set(0, cell, footing.plainest);
      }
    }
  }
}

Number Workbench::between(Number least, Number most) {
  if (most <= least) return least;
  const auto first = static_cast<std::uint64_t>(least);
  return static_cast<Number>(first +
                             random.next() % (static_cast<std::uint64_t>(most) - first + 1));
}

Number Workbench::edgy_between(Number least, Number most) {
  // Without a bound, a judge would still keep to what a 32-bit number holds.
  constexpr Number unbounded = 1'000'000'000;
  if (least == -infinity) least = std::min(-unbounded, most);
  if (most == infinity) most = std::max(unbounded, least);
  if (most <= least) return least;
  const int choice = random.between(0, 9);
  if (choice < 2) return choice == 0 ? least : most;
  if (choice < 4) return between(least, most);
  const Number reach = Number{2} << random.between(0, choice < 9 ? 3 : 12);
  const Number middle = std::clamp<Number>(0, least, most);
  return between(middle - std::min(reach, middle - least), middle + std::min(reach, most - middle));
}

Point Workbench::any_cell() {
  return {random.between(0, instance.floors - 1), random.between(0, instance.rows - 1),
          random.between(0, instance.cols - 1)};
}

Point Workbench::corner() {
  return {random.pick({0, instance.floors - 1}), random.pick({0, instance.rows - 1}),
          random.pick({0, instance.cols - 1})};
}

Point Workbench::edge_cell() {
  const Point any = any_cell();
  const Point end = corner();
  return random.percent(50) ? Point{any.floor, end.row, any.col}
                            : Point{any.floor, any.row, end.col};
}

}  // namespace gridproof::language
