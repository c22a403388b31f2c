#include "gridproof/synthesis/workbench.hpp"

#include <algorithm>

#include "gridproof/model/operations.hpp"

namespace gridproof::language {

Workbench::Workbench(const Description& described, Random& source, std::uint64_t most_steps)
    : description(described), random(source), most_steps_(most_steps) {
  instance.rows = instance.cols = 1;
  instance.layers.resize(description.layers.size(), {.fill = ' '});
  instance.values.resize(description.variables.size());
}

Value Workbench::evaluate(const Expression& expression, Query query) const {
  if (expression.op == Op::literal) return expression.value;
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
