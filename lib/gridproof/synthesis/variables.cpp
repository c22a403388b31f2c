#include "gridproof/synthesis/variables.hpp"

#include <algorithm>
#include <set>

#include "gridproof/synthesis/reads.hpp"

namespace gridproof::language {

void VariableDraw::draw_numbers(bool before_board) {
  const Description& description = bench_.description;
  for (std::size_t index = 0; index < description.variables.size(); ++index) {
    const Variable& variable = description.variables[index];
    if (variable.scope == Scope::one_case && variable.kind != Variable::Kind::point &&
        (variable.at < description.layers.front().at) == before_board) {
      draw(index, {});
    }
  }
}

void VariableDraw::draw_rest(std::span<const Point> kept_clear) {
  kept_clear_ = kept_clear;
  for (const std::size_t variable : bench_.traits.drawn_after_cells) draw(variable, {});
  fit_lists({});
  fit_queries();
}

void VariableDraw::redraw(std::size_t variable, Workbench::Query query) {
  const Variable& declared = bench_.description.variables[variable];
  if (declared.scope != Scope::one_query) query.reset();
  Value& value = bench_.value(variable, query);
  if (!declared.length || value.items().size() == 0) {
    draw(variable, query);
  } else if (declared.length->op == Op::variable && bench_.random.percent(30)) {
    // A shorter list keeps a promise about its items more easily.
    Value& length = bench_.value(declared.length->index, query);
    const Variable& count = bench_.description.variables[declared.length->index];
    length = std::max(length.number() / 2, bench_.allowed(count.bounds.value(), query).least);
  } else {
    std::vector<Value> items = value.items().values();
    *(items.begin() + bench_.between(0, std::ssize(items) - 1)) = item(variable, query);
    value = Value::list(std::move(items));
  }
  fit_lists(query);
  fit_queries();
}

void VariableDraw::draw(std::size_t variable, Workbench::Query query) {
  const Variable& declared = bench_.description.variables[variable];
  if (!declared.length) {
    bench_.value(variable, query) = item(variable, query);
    return;
  }
  const Number length = bench_.evaluate(*declared.length, query).number();
  require_length(static_cast<std::uint64_t>(std::max<Number>(length, 0)));
  std::vector<Value> items;
  // Statements often promise that the points of a list differ.
  std::set<Value> seen(kept_clear_.begin(), kept_clear_.end());
  const int tries = declared.kind == Variable::Kind::point && bench_.random.percent(85) ? 20 : 1;
  while (std::ssize(items) < length) {
    Value next = item(variable, query);
    for (int tried = 1; tried < tries && !seen.insert(next).second; ++tried) {
      next = item(variable, query);
    }
    items.push_back(std::move(next));
  }
  bench_.value(variable, query) = Value::list(std::move(items));
}

void VariableDraw::fit_lists(Workbench::Query query) {
  const std::vector<Variable>& variables = bench_.description.variables;
  for (std::size_t index = 0; index < variables.size(); ++index) {
    const Variable& variable = variables[index];
    if (!variable.length || (variable.scope == Scope::one_query) != query.has_value()) continue;
    if (std::ssize(bench_.value(index, query).items()) !=
        bench_.evaluate(*variable.length, query).number()) {
      draw(index, query);
    }
  }
}

void VariableDraw::fit_queries() {
  const LayoutPart* const block = bench_.traits.queries;
  auto& queries = bench_.instance.queries;
  if (block == nullptr || (!block->count && !queries.empty())) return;
  const Number count =
      block->count ? bench_.evaluate(*block->count).number() : bench_.random.pick({1, 1, 2, 4, 8});
  const std::vector<Variable>& variables = bench_.description.variables;
  while (std::ssize(queries) > std::max<Number>(count, 0)) queries.pop_back();
  while (std::ssize(queries) < count) {
    queries.emplace_back(variables.size());
    for (std::size_t index = 0; index < variables.size(); ++index) {
      if (variables[index].scope == Scope::one_query) draw(index, queries.size() - 1);
    }
  }
}

bool VariableDraw::is_count(std::size_t variable) const {
  return variable == bench_.traits.query_count ||
         std::ranges::any_of(bench_.description.variables, [&](const Variable& list) {
           return is_variable(list.length, variable);
         });
}

Value VariableDraw::item(std::size_t variable, Workbench::Query query) {
  const Variable& declared = bench_.description.variables[variable];
  if (declared.kind == Variable::Kind::point) {
    return declared.length && bench_.instance.cell_count() > 100 ? bench_.any_cell() : point();
  }
  if (declared.kind == Variable::Kind::word) return word(declared, query);
  const Allowed range = bench_.allowed(declared.bounds.value(), query);
  if (variable == bench_.traits.case_count) return range.least;
  if (!is_count(variable)) return bench_.edgy_between(range.least, range.most);
  constexpr Number longest = 1'000'000;
  const Number modest =
      range.least + 3 + static_cast<Number>(std::min(bench_.instance.cell_count() / 3, 300.0));
  const Number most = std::min(range.most, is_large_ ? longest : modest);
  return is_large_ && bench_.random.percent(40) ? std::max(range.least, most)
                                                : bench_.edgy_between(range.least, most);
}

Value VariableDraw::word(const Variable& variable, Workbench::Query query) {
  const Value spelling = bench_.evaluate(variable.spelling.value(), query);
  if (spelling.is_list()) return bench_.random.pick(spelling.items().values());
  // A word of few letters repeats them, and is likelier to match something.
  std::string letters;
  for (int kinds = bench_.random.pick({1, 2, 3, 50}); kinds > 0; --kinds) {
    letters += bench_.random.pick(spelling.text());
  }
  const Allowed length = bench_.allowed(variable.bounds.value(), query);
  constexpr Number longest = 1'000'000;
  std::string text;
  for (Number left = bench_.edgy_between(length.least, std::min(length.most, longest)); left > 0;
       --left) {
    text += bench_.random.pick(letters);
  }
  return text;
}

Point VariableDraw::point() {
  Point cell;
  for (int tries = bench_.random.percent(80) ? 8 : 1; tries > 0; --tries) {
    const int choice = bench_.random.between(0, 9);
    cell = choice == 0 ? bench_.corner() : choice == 1 ? bench_.edge_cell() : bench_.any_cell();
    if (!bench_.is_wall(cell)) break;
  }
  return cell;
}

}  // namespace gridproof::language
