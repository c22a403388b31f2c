#include "gridproof/synthesis/reads.hpp"

#include <algorithm>

namespace gridproof::language {
namespace {

bool is_one_of(const Expression& expression, std::initializer_list<Builtin> builtins) {
  return expression.op == Op::builtin &&
         std::ranges::count(builtins, expression.builtin->builtin) > 0;
}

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

std::vector<Condition> conditions_of(const Description& description) {
  std::vector<Condition> conditions;
  for (const Expression& promise : description.promises) {
    add_conditions(description, promise, promise.span == Span::one_query, conditions);
  }
  return conditions;
}

}  // namespace gridproof::language
