#include "gridproof/synthesis/reads.hpp"

#include <algorithm>

namespace gridproof::language {
namespace {

bool may_name_cell(const Expression& expression) {
  using enum Builtin;
  return expression.span != Span::one_use &&
         (expression.op == Op::variable || expression.value.as<Point>() != nullptr ||
          expression.op == Op::definition ||
          is_one_of(expression,
                    {add, subtract, make_point, top_left, top_right, bottom_left, bottom_right}));
}

class ReadsFinder {
 public:
  explicit ReadsFinder(const Description& description)
      : description_(description), is_entered_(description.definitions.size()) {}

  /// Places are evaluated in the frame of the facts, so none is taken from a definition's body.
  void visit(const Expression& expression, bool takes_places) {
    if (takes_places && may_name_cell(expression)) {
      reads.places.push_back(&expression);
      takes_places = false;
    }
    reads.cells |= expression.op == Op::cell ||
                   is_one_of(expression, {Builtin::find, Builtin::find_all, Builtin::count});
    reads.case_number |= expression.op == Op::case_number;
    reads.results |= expression.op == Op::result;
    if (expression.op == Op::variable) reads.variables.push_back(expression.index);
    if (expression.op == Op::definition && !is_entered_[expression.index]) {
      is_entered_[expression.index] = true;
      visit(description_.definitions[expression.index].body, false);
    }
    for (const Expression& operand : expression.operands) visit(operand, takes_places);
  }

  Reads reads;

 private:
  const Description& description_;
  std::vector<bool> is_entered_;
};

const Expression* find_new_part(const Description& description, const Expression& expression,
                                const std::function<bool(const Expression&)>& matches,
                                std::vector<bool>& is_entered) {
  if (matches(expression)) return &expression;
  for (const Expression& operand : expression.operands) {
    if (const auto* const part = find_new_part(description, operand, matches, is_entered)) {
      return part;
    }
  }
  if (expression.op != Op::definition || is_entered[expression.index]) return nullptr;
  is_entered[expression.index] = true;
  return find_new_part(description, description.definitions[expression.index].body, matches,
                       is_entered);
}

void add_conditions(const Description& description, const Expression& expression,
                    bool is_for_each_query, std::vector<Condition>& conditions) {
  if (expression.op != Op::logical_and) {
    conditions.push_back({&expression, is_for_each_query, reads_of(description, expression)});
    return;
  }
  for (const Expression& operand : expression.operands) {
    add_conditions(description, operand, is_for_each_query, conditions);
  }
}

}  // namespace

Reads reads_of(const Description& description, const Expression& expression) {
  ReadsFinder finder(description);
  finder.visit(expression, true);
  return std::move(finder.reads);
}

const Expression* find_part(const Description& description, const Expression& expression,
                            const std::function<bool(const Expression&)>& matches) {
  std::vector<bool> is_entered(description.definitions.size());
  return find_new_part(description, expression, matches, is_entered);
}

bool is_one_of(const Expression& expression, std::initializer_list<Builtin> builtins) {
  return expression.op == Op::builtin &&
         std::ranges::count(builtins, expression.builtin->builtin) > 0;
}

bool is_variable(const Optional& count, std::size_t variable) {
  return count && count->op == Op::variable && count->index == variable;
}

std::vector<Condition> conditions_of(const Description& description) {
  std::vector<Condition> conditions;
  for (const Expression& promise : description.promises) {
    add_conditions(description, promise, promise.span == Span::one_query, conditions);
  }
  // Where an input is only its sizes, so are the results.
  const auto has_cells = [](const Layer& layer) { return layer.domain.has_value(); };
  if (description.variables.empty() && std::ranges::none_of(description.layers, has_cells)) {
    for (Condition& condition : conditions) condition.reads = {};
  }
  return conditions;
}

}  // namespace gridproof::language
