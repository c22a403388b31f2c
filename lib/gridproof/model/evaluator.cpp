#include "gridproof/model/evaluator.hpp"

#include <algorithm>

#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

constexpr std::size_t most_remembered_calls = std::size_t{1} << 20;

double size_of(const Instance& instance) {
  double size = instance.cell_count() * static_cast<double>(1 + instance.queries.size());
  for (const Value& value : instance.values) {
    size += value.is_list() ? static_cast<double>(value.items().size()) : 1;
  }
  return size;
}

std::uint64_t length_of(const Value& value) {
  return value.is_list() ? value.items().size() : value.is_text() ? value.text().size() / 8 : 0;
}

/// How often `*` repeats a list or a text. More than it may have is refused by the operator.
std::uint64_t copies_in(const Value& left, const Value& right) {
  const Number factor = (left.is_number() ? left : right).number();
  return factor < 0 || factor > Number{longest_list} ? 0 : static_cast<std::uint64_t>(factor);
}

bool is_result(const Expression& expression, Result result) {
  return expression.op == Op::result && expression.result->result == result;
}

bool is_builtin(const Expression& expression, Builtin builtin) {
  return expression.op == Op::builtin && expression.builtin->builtin == builtin;
}

}  // namespace

Evaluator::Evaluator(const Description& description, const Instance& instance,
                     const MemoryBudget& memory, std::uint64_t most_steps, Searches searches)
    : description_(description),
      instance_(instance),
      searches_(std::move(searches)),
      budget_(memory, size_of(instance), most_steps),
      kept_(description.cache_size) {}

Frame Evaluator::top_frame() {
  const Search& rules = description_.searches.front();
  if (rules.margin && !top_rules_.margin) {
    Frame frame{decltype(Frame::slots)(rules.frame_size), &top_rules_};
    top_rules_.margin = evaluate(*rules.margin, frame);
  }
  return {decltype(Frame::slots)(description_.frame_size), &top_rules_};
}

void Evaluator::enter_query(std::size_t query) {
  query_ = query;
  forget(Span::one_query);
}

void Evaluator::forget(Span span) {
  for (Kept& kept : kept_) {
    if (!kept.value || kept.span < span) continue;
    budget_.release(length_of(*kept.value) * sizeof(Value));
    kept.value.reset();
  }
  for (std::size_t index = 0; index < calls_.size(); ++index) {
    if (description_.definitions[index].span >= span && !calls_[index].empty()) calls_[index] = {};
  }
}

Value Evaluator::work_out(const Expression& expression, Frame& frame) {
  budget_.spend(2);
  const auto computed = [&] {
    return at(expression.at, [&] { return compute(expression, frame); });
  };
  if (!expression.cache_slot) return computed();
  const Value& value = *(kept_[*expression.cache_slot] = {computed(), expression.span}).value;
  budget_.hold(length_of(value) * sizeof(Value), "the lists of the description");
  return value;
}

void Evaluator::write(const Expression& expression, Frame& frame, std::string& text) {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.op == Op::format) {
    for (const Expression& operand : operands) {
      const bool is_plain = operand.op == Op::literal && operand.value.is_text();
      is_plain ? void(text += operand.value.text()) : write(operand, frame, text);
      budget_.spend(is_plain ? operand.value.text().size() : 0);
    }
  } else if (expression.op == Op::choice) {
    write(operands[holds(operands[0], frame) ? 1 : 2], frame, text);
  } else if (expression.op == Op::definition && !expression.cache_slot &&
             !description_.definitions[expression.index].is_worth_remembering) {
    Frame own = frame_for_call(expression, frame);
    write(description_.definitions[expression.index].body, own, text);
  } else {
    const std::size_t before = text.size();
    Room room;
    at(expression.at, [&] { append_text(text, view(expression, frame, room), notation()); });
    budget_.spend(1 + text.size() - before);
  }
}

Value Evaluator::compute(const Expression& expression, Frame& frame) {
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.op) {
    case Op::builtin:
      if (is_part(expression.builtin->builtin)) {
        Room room;
        return part_of(expression.builtin->builtin, view(operands[0], frame, room));
      }
      return is_operator(expression.builtin->builtin) ? binary(expression, frame)
                                                      : builtin(expression, frame);
    case Op::cell: return cell(expression.index, point(operands[0], frame), *frame.rules);
    case Op::logical_and:
    case Op::logical_or: {
      Room room;
      const Value& left = view(operands[0], frame, room);
      if (left.is_true() != (expression.op == Op::logical_or)) return evaluate(operands[1], frame);
      return left;
    }
    case Op::choice: return evaluate(operands[holds(operands[0], frame) ? 1 : 2], frame);
    case Op::chain: return chain(expression, frame);
    case Op::definition: return call(expression, frame);
    case Op::result: return result(expression, frame, {});
    case Op::free: return frame.rules->is_free(point(operands[0], frame));
    case Op::case_number: return instance_.number;
    case Op::query_number: return static_cast<Number>(query_ + 1);
    case Op::any:
      return !for_each_item(operands[0], frame, [](const Value& item) { return !item.is_true(); });
    case Op::all:
      return for_each_item(operands[0], frame, [](const Value& item) { return item.is_true(); });
    case Op::min:
    case Op::max:
    case Op::sorted: return extreme(expression, frame);
    default: return collect(expression, frame);
  }
}

Value Evaluator::binary(const Expression& expression, Frame& frame) {
  const Builtin builtin = expression.builtin->builtin;
  const Expression& first = expression.operands[0];
  const Expression& second = expression.operands[1];
  // Reduced on the way, a count never grows long.
  if (builtin == Builtin::remainder &&
      (is_result(first, Result::ways) || is_result(first, Result::best_ways))) {
    const Number modulus = number(second, frame);
    if (modulus > 0 && modulus != infinity) return result(first, frame, {.modulus = modulus});
  }
  const bool is_test = builtin == Builtin::in || builtin == Builtin::not_in;
  if (is_test && is_result(second, Result::reached)) {
    const Point asked = point(first, frame);
    return result(second, frame, {.cell = asked, .part = ResultRequest::Part::membership})
               .is_true() == (builtin == Builtin::in);
  }
  Room left_room;
  Room right_room;
  const Value& left = view(first, frame, left_room);
  const Value& right = view(second, frame, right_room);
  if (!is_test && builtin != Builtin::index && !(left.is_number() && right.is_number())) {
    const std::uint64_t copies = builtin != Builtin::multiply ? 1 : copies_in(left, right);
    budget_.spend(
        std::min<std::uint64_t>((length_of(left) + length_of(right)) * copies, longest_list));
  }
  return apply_operator(builtin, left, right);
}

Value Evaluator::builtin(const Expression& expression, Frame& frame) {
  const Builtin builtin = expression.builtin->builtin;
  const std::vector<Expression>& expressions = expression.operands;
  if (builtin == Builtin::len &&
      (is_result(expressions[0], Result::reached) || is_result(expressions[0], Result::regions))) {
    return result(expressions[0], frame, {.part = ResultRequest::Part::length});
  }
  if (builtin == Builtin::sum && expressions[0].op == Op::comprehension) {
    Number total = 0;
    for_each_item(expressions[0], frame, [&](const Value& item) {
      total = plus(total, item.number());
      return true;
    });
    return total;
  }
  std::array<Value, 3> values;
  for (std::size_t index = 0; index < expressions.size(); ++index) {
    values.at(index) = evaluate(expressions[index], frame);
  }
  const std::span<const Value> operands(values.data(), expressions.size());
  if (needs_board(builtin)) return of_board(builtin, operands);
  if (builtin == Builtin::str) {
    std::string text;
    append_text(text, values[0], notation());
    return text;
  }
  Value value = apply_builtin(builtin, operands);
  if (builtin != Builtin::index_of && builtin != Builtin::len) {
    budget_.spend(length_of(value) + length_of(values[0]));
  }
  return value;
}

Value Evaluator::chain(const Expression& expression, Frame& frame) {
  std::array<Value, 2> pair{Value(), evaluate(expression.operands[0], frame)};
  for (const Expression& test : std::span(expression.operands).subspan(1)) {
    pair = {pair[1], evaluate(test.operands[0], frame)};
    if (!apply_operator(test.builtin->builtin, pair[0], pair[1]).is_true()) return false;
  }
  return true;
}

Frame Evaluator::frame_for_call(const Expression& expression, Frame& frame) {
  budget_.spend();
  Frame own{decltype(Frame::slots)(description_.definitions[expression.index].frame_size),
            frame.rules};
  for (std::size_t index = 0; index < expression.operands.size(); ++index) {
    own.slots[index] = evaluate(expression.operands[index], frame);
  }
  return own;
}

Value Evaluator::call(const Expression& expression, Frame& frame) {
  const Definition& definition = description_.definitions[expression.index];
  Frame own = frame_for_call(expression, frame);
  if (!definition.is_worth_remembering) return evaluate(definition.body, own);

  calls_.resize(description_.definitions.size());
  Memory& memory = calls_[expression.index];
  std::vector<Value> arguments(own.slots.begin(),
                               own.slots.begin() + std::ssize(expression.operands));
  if (const auto known = memory.find(arguments); known != memory.end()) return known->second;
  Value value = evaluate(definition.body, own);
  if (memory.size() == most_remembered_calls) memory.clear();
  // A long list would take more memory than it saves time.
  if (length_of(value) <= 16) memory.emplace(std::move(arguments), value);
  return value;
}

Value Evaluator::result(const Expression& expression, Frame& frame, ResultRequest request) {
  request.search = expression.index;
  request.result = expression.result->result;
  for (const Expression& operand : expression.operands) {
    const bool is_cell = expression.result->is_indexed && &operand == &expression.operands.back();
    is_cell ? void(request.cell = point(operand, frame))
            : request.arguments.push_back(evaluate(operand, frame));
  }
  return searches_(request);
}

bool Evaluator::run_clause(const Expression& clause, Frame& frame,
                           const std::function<bool(const Value&)>& visit) {
  if (clause.op == Op::filter) {
    return !holds(clause.operands[0], frame) || run_clause(clause.operands[1], frame, visit);
  }
  if (clause.op != Op::loop) return visit(evaluate(clause, frame));
  return for_each_in(clause.operands[0], frame, [&](const Value& item) {
    frame.slots[clause.index] = item;
    return run_clause(clause.operands[1], frame, visit);
  });
}

bool Evaluator::for_each_in(const Expression& expression, Frame& frame,
                            const std::function<bool(const Value&)>& visit) {
  if (is_builtin(expression, Builtin::range)) {
    std::array<Value, 3> bounds;
    std::ranges::transform(expression.operands, bounds.begin(),
                           [&](const Expression& bound) { return evaluate(bound, frame); });
    const NumberRange range = at(expression.at, [&] {
      return range_of({bounds.data(), expression.operands.size()});
    });
    at(expression.at, [&] { require_length(static_cast<std::uint64_t>(range.length)); });
    for (Number place = 0; place < range.length; ++place) {
      budget_.spend();
      if (!visit(range[place])) return false;
    }
    return true;
  }
  if (is_builtin(expression, Builtin::cells)) {
    bool goes_on = true;
    at(expression.at, [&] { require_listable(); });
    instance_.for_each_cell(0, [&](Point cell) { goes_on = goes_on && visit(cell); });
    return goes_on;
  }
  // The list is made first, as a comprehension that makes it may use the slots of `visit`.
  const Value items = as_list(evaluate(expression, frame));
  budget_.spend(items.items().size());
  return std::ranges::all_of(items.items(), std::cref(visit));
}

bool Evaluator::for_each_item(const Expression& expression, Frame& frame,
                              const std::function<bool(const Value&)>& visit) {
  return expression.op == Op::comprehension ? run_clause(expression.operands[0], frame, visit)
                                            : for_each_in(expression, frame, visit);
}

Value Evaluator::collect(const Expression& expression, Frame& frame) {
  std::vector<Value> items;
  if (expression.op == Op::comprehension) {
    run_clause(expression.operands[0], frame, [&](const Value& item) {
      require_length(items.size() + 1);
      items.push_back(item);
      return true;
    });
    return Value::list(std::move(items));
  }
  if (expression.op == Op::format) {
    std::string text;
    write(expression, frame, text);
    return text;
  }
  items.reserve(expression.operands.size());
  for (const Expression& operand : expression.operands) items.push_back(evaluate(operand, frame));
  return expression.op == Op::set ? Value::set(std::move(items)) : Value::list(std::move(items));
}

Value Evaluator::extreme(const Expression& expression, Frame& frame) {
  const std::vector<Expression>& operands = expression.operands;
  const auto keyword = [&](std::string_view name) {
    const auto found = std::ranges::find_if(operands, [&](const Expression& each) {
      return each.op == Op::keyword && each.name == name;
    });
    return found != operands.end() ? &*found : nullptr;
  };
  const Expression* const key = keyword("key");
  const Expression* const reverse = keyword("reverse");
  const bool is_falling =
      expression.op == Op::max || (reverse != nullptr && holds(reverse->operands[0], frame));

  // Each item with its key. Of equal ones the first counts, as in Python.
  boost::container::small_vector<std::pair<Value, Value>, 2> keyed;
  const auto comes_first = [&](const auto& one, const auto& other) {
    return is_falling ? other.first < one.first : one.first < other.first;
  };
  const auto add = [&](const Value& item) {
    if (item.as<Value::Outside>() != nullptr) {
      throw ValueError("a cell outside the board cannot be compared");
    }
    if (key != nullptr) frame.slots[key->index] = item;
    keyed.emplace_back(key != nullptr ? evaluate(key->operands[0], frame) : item, item);
    if (expression.op != Op::sorted && keyed.size() == 2) {
      if (comes_first(keyed[1], keyed[0])) keyed[0] = std::move(keyed[1]);
      keyed.pop_back();
    }
    return true;
  };
  const auto count = static_cast<std::size_t>(
      std::ranges::find(operands, Op::keyword, &Expression::op) - operands.begin());
  if (count > 1) {
    for (const Expression& operand : std::span(operands).first(count)) {
      add(evaluate(operand, frame));
    }
  } else if (key != nullptr || expression.op == Op::sorted) {
    // The key's slot may be that of a comprehension's variable.
    const Value items = as_list(evaluate(operands[0], frame));
    budget_.spend(8 * items.items().size());
    std::ranges::for_each(items.items(), add);
  } else {
    for_each_item(operands[0], frame, std::cref(add));
  }

  if (expression.op == Op::sorted) {
    std::stable_sort(keyed.begin(), keyed.end(), comes_first);
    std::vector<Value> items;
    items.reserve(keyed.size());
    for (auto& entry : keyed) items.push_back(std::move(entry.second));
    return Value::list(std::move(items));
  }
  if (!keyed.empty()) return keyed.front().second;
  if (const Expression* const fallback = keyword("default")) {
    return evaluate(fallback->operands[0], frame);
  }
  throw ValueError("there are no items to choose from; say what to give then with 'default='");
}

}  // namespace gridproof::language
