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

bool is_count(const Expression& expression) {
  return expression.op == Op::result && (expression.result->result == Result::ways ||
                                         expression.result->result == Result::best_ways);
}

}  // namespace

Evaluator::Evaluator(const Description& description, const Instance& instance,
                     const MemoryBudget& memory, std::uint64_t most_steps, Searches searches)
    : description_(description),
      instance_(instance),
      searches_(std::move(searches)),
      budget_(memory, size_of(instance), most_steps),
      kept_(description.cache_size),
      calls_(description.definitions.size()) {}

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
  for (auto shorter = static_cast<std::size_t>(span); shorter < kept_slots_.size(); ++shorter) {
    for (const std::size_t slot : std::exchange(kept_slots_.at(shorter), {})) {
      budget_.release(length_of(kept_[slot].value()) * sizeof(Value));
      kept_[slot].reset();
    }
  }
  for (std::size_t index = 0; index < calls_.size(); ++index) {
    if (description_.definitions[index].span >= span && !calls_[index].empty()) calls_[index] = {};
  }
}

Value Evaluator::evaluate(const Expression& expression, Frame& frame) {
  budget_.spend();
  if (expression.op == Op::local) return frame.slots[expression.index];
  if (expression.op == Op::literal) return expression.value;
  if (!expression.cache_slot) return at(expression.at, [&] { return compute(expression, frame); });
  std::optional<Value>& kept = kept_[*expression.cache_slot];
  if (!kept) {
    kept = at(expression.at, [&] { return compute(expression, frame); });
    kept_slots_.at(static_cast<std::size_t>(expression.span)).push_back(*expression.cache_slot);
    budget_.hold(length_of(*kept) * sizeof(Value), "the lists of the description");
  }
  return *kept;
}

Number Evaluator::number(const Expression& expression, Frame& frame) {
  return at(expression.at, [&] { return evaluate(expression, frame).number(); });
}

Value Evaluator::compute(const Expression& expression, Frame& frame) {
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.op) {
    case Op::builtin: return builtin(expression, frame);
    case Op::cell:
      return cell(expression.index, evaluate(operands[0], frame).point(), *frame.rules);
    case Op::variable:
      return (expression.span == Span::one_query ? instance_.queries[query_]
                                                 : instance_.values)[expression.index];
    case Op::logical_and:
    case Op::logical_or: {
      Value left = evaluate(operands[0], frame);
      return left.is_true() == (expression.op == Op::logical_or) ? left
                                                                 : evaluate(operands[1], frame);
    }
    case Op::choice:
      return evaluate(operands[evaluate(operands[0], frame).is_true() ? 1 : 2], frame);
    case Op::chain: return chain(expression, frame);
    case Op::definition: return call(expression, frame);
    case Op::result: return result(expression, frame);
    case Op::free: return frame.rules->is_free(evaluate(operands[0], frame).point());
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

Value Evaluator::builtin(const Expression& expression, Frame& frame) {
  const Builtin builtin = expression.builtin->builtin;
  const std::vector<Expression>& expressions = expression.operands;
  // Reduced on the way, a count never grows long.
  if (builtin == Builtin::remainder && is_count(expressions[0])) {
    const Number modulus = number(expressions[1], frame);
    if (modulus > 0 && modulus != infinity) return result(expressions[0], frame, modulus);
  }
  std::array<Value, 3> values;
  for (std::size_t index = 0; index < expressions.size(); ++index) {
    values.at(index) = evaluate(expressions[index], frame);
  }
  const std::span<const Value> operands(values.data(), expressions.size());
  if (needs_board(builtin)) return of_board(builtin, operands, *frame.rules);
  if (builtin == Builtin::str) {
    std::string text;
    append_text(text, values[0], notation());
    return text;
  }
  Value value = apply_builtin(builtin, operands);
  const bool is_lookup = builtin == Builtin::index || builtin == Builtin::len ||
                         builtin == Builtin::in || builtin == Builtin::not_in ||
                         builtin == Builtin::index_of;
  if (!is_lookup) budget_.spend(length_of(value) + length_of(values[0]));
  return value;
}

Value Evaluator::chain(const Expression& expression, Frame& frame) {
  std::array<Value, 2> pair{Value(), evaluate(expression.operands[0], frame)};
  for (const Expression& test : std::span(expression.operands).subspan(1)) {
    pair = {pair[1], evaluate(test.operands[0], frame)};
    if (!apply_builtin(test.builtin->builtin, pair).is_true()) return false;
  }
  return true;
}

Value Evaluator::call(const Expression& expression, Frame& frame) {
  const Definition& definition = description_.definitions[expression.index];
  Frame own{decltype(Frame::slots)(definition.frame_size), frame.rules};
  for (std::size_t index = 0; index < expression.operands.size(); ++index) {
    own.slots[index] = evaluate(expression.operands[index], frame);
  }
  if (!definition.is_worth_remembering) return evaluate(definition.body, own);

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

Value Evaluator::result(const Expression& expression, Frame& frame, Number modulus) {
  ResultRequest request{
      .search = expression.index, .result = expression.result->result, .modulus = modulus};
  for (const Expression& operand : expression.operands) {
    const bool is_cell = expression.result->is_indexed && &operand == &expression.operands.back();
    is_cell ? void(request.cell = evaluate(operand, frame).point())
            : request.arguments.push_back(evaluate(operand, frame));
  }
  return searches_(request);
}

bool Evaluator::run_clause(const Expression& clause, Frame& frame,
                           const std::function<bool(const Value&)>& visit) {
  if (clause.op == Op::filter) {
    return !evaluate(clause.operands[0], frame).is_true() ||
           run_clause(clause.operands[1], frame, visit);
  }
  if (clause.op != Op::loop) return visit(evaluate(clause, frame));
  // The list is made first, as a comprehension that makes it would use this loop's slot.
  const Value items = as_list(evaluate(clause.operands[0], frame));
  return std::ranges::all_of(items.items(), [&](const Value& item) {
    frame.slots[clause.index] = item;
    return run_clause(clause.operands[1], frame, visit);
  });
}

bool Evaluator::for_each_item(const Expression& expression, Frame& frame,
                              const std::function<bool(const Value&)>& visit) {
  if (expression.op == Op::comprehension) return run_clause(expression.operands[0], frame, visit);
  const Value items = as_list(evaluate(expression, frame));
  budget_.spend(items.items().size());
  return std::ranges::all_of(items.items(), visit);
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
  for (const Expression& operand : expression.operands) items.push_back(evaluate(operand, frame));
  if (expression.op != Op::format) {
    return expression.op == Op::set ? Value::set(std::move(items)) : Value::list(std::move(items));
  }
  std::string text;
  for (const Value& item : items) append_text(text, item, notation());
  budget_.spend(text.size() / 8);
  return text;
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
  const bool is_falling = expression.op == Op::max ||
                          (reverse != nullptr && evaluate(reverse->operands[0], frame).is_true());

  // Each item with its key. Of equal ones the first counts, as in Python.
  std::vector<std::pair<Value, Value>> keyed;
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
      keyed.erase(keyed.begin() + (comes_first(keyed[1], keyed[0]) ? 0 : 1));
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
    for_each_item(operands[0], frame, add);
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
