#include "gridproof/language/type_checker.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

constexpr std::size_t deepest_type = 8;
constexpr std::uint64_t most_work = 2'000'000;

/// Values of two types may be printed, so they may be put in a list or an `if` too.
Type joined(const Type& one, const Type& other) {
  return common_type(one, other).value_or(Type{Scalar::mixed});
}

bool takes_mixed(const Expression& expression) {
  constexpr std::array builtins{Builtin::str, Builtin::logical_not, Builtin::len, Builtin::index};
  return expression.op != Op::builtin ||
         std::ranges::count(builtins, expression.builtin->builtin) > 0;
}

}  // namespace

Type TypeChecker::layer_type(std::size_t layer) const {
  return {description_.layers[layer].symbols.empty() ? Scalar::number : Scalar::text};
}

std::string_view TypeChecker::cells_name() const {
  return layer_type(0).scalar == Scalar::text ? "symbols in quotes" : "a cell's number";
}

Types TypeChecker::check_all(std::span<const Expression> expressions, Types& frame) {
  Types types;
  for (const Expression& expression : expressions) types.push_back(check(expression, frame));
  return types;
}

void TypeChecker::require(const Expression& expression, Types& frame, std::string_view patterns,
                          std::string_view expected) {
  const Type type = check(expression, frame);
  while (!patterns.empty()) {
    const std::string_view pattern = patterns.substr(0, patterns.find(' '));
    patterns = trim_left(patterns.substr(pattern.size()));
    if (pattern.find("cell") != std::string_view::npos && !description_.layers.front().domain) {
      continue;
    }
    if (apply_signatures(std::string(pattern) + " -> T", {&type, 1}, layer_type(0))) return;
  }
  fail(expression.at, formatted("expected {}, found {}", expected, type.name()));
}

Type TypeChecker::item_of(const Expression& expression, const Type& type) const {
  const auto item = type.item();
  if (!item) fail(expression.at, "expected a list, a set or a text, found " + type.name());
  return *item;
}

Type TypeChecker::apply(const Expression& expression, std::string_view name,
                        std::string_view signatures, const Types& arguments) const {
  if (signatures.starts_with("cell") && !description_.layers.front().domain) {
    fail(expression.at, "the cells of this board hold nothing; add 'of' and their symbols to it");
  }
  const bool is_mixed =
      std::ranges::count(arguments, Scalar::mixed, &Type::scalar) > 0 && !takes_mixed(expression);
  if (const auto type = apply_signatures(signatures, arguments, layer_type(0)); type && !is_mixed) {
    return *type;
  }
  std::string found = arguments.empty() ? "nothing" : "";
  for (const Type& argument : arguments) found += (found.empty() ? "" : " and ") + argument.name();
  if (name == "(,)") {
    fail(expression.at, "a point is made of two or three numbers, not of " + found);
  }
  const bool mixes_digits = std::ranges::count(arguments, Type{Scalar::text}) > 0 &&
                            std::ranges::count(arguments, Type{Scalar::number}) > 0;
  fail(expression.at,
       formatted("{} cannot take {}{}", excerpt(name), found,
                 mixes_digits ? "; a symbol is written in quotes, and int(…) gives a digit's value"
                              : ""));
}

Type TypeChecker::check(const Expression& expression, Types& frame) {
  if (++work_ > most_work) fail(expression.at, "this description is too large to check");
  switch (expression.op) {
    case Op::literal: return type_of(expression.value);
    case Op::local: return frame[expression.index];
    case Op::case_number:
    case Op::query_number: return {Scalar::number};
    case Op::variable: {
      const Variable& variable = description_.variables[expression.index];
      constexpr std::array scalars{Scalar::number, Scalar::text, Scalar::point};
      return {scalars.at(static_cast<std::size_t>(variable.kind)), variable.length ? "[" : ""};
    }
    default: break;
  }
  Type type = check_composite(expression, frame);
  if (type.nesting.size() > deepest_type) {
    fail(expression.at, "lists and sets are nested too deeply here");
  }
  return type;
}

Type TypeChecker::check_composite(const Expression& expression, Types& frame) {
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.op) {
    case Op::builtin:
      return apply(expression, expression.builtin->name, expression.builtin->signatures,
                   check_all(operands, frame));
    case Op::free:
      return apply(expression, expression.name, "point -> bool", check_all(operands, frame));
    case Op::any:
    case Op::all:
      return apply(expression, expression.name, "<T> -> bool", check_all(operands, frame));
    case Op::cell:
      require(operands[0], frame, "point", "a point such as (row, col)");
      return layer_type(expression.index);
    case Op::definition: return check_definition(expression.index, check_all(operands, frame));
    case Op::result: return check_result(expression, frame);
    case Op::format: check_all(operands, frame); return {Scalar::text};
    case Op::logical_and:
    case Op::logical_or:
    case Op::choice: {
      const Types types = check_all(operands, frame);
      return joined(types.end()[-2], types.back());
    }
    case Op::chain: {
      Types pair{{}, check(operands[0], frame)};
      for (const Expression& test : std::span(operands).subspan(1)) {
        pair = {pair[1], check(test.operands[0], frame)};
        static_cast<void>(apply(test, test.builtin->name, test.builtin->signatures, pair));
      }
      return {Scalar::truth};
    }
    case Op::min:
    case Op::max:
    case Op::sorted: return check_extreme(expression, frame);
    default: return check_collection(expression, frame);
  }
}

Type TypeChecker::check_collection(const Expression& expression, Types& frame) {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.op == Op::comprehension) return check(operands[0], frame).inside('[');
  if (expression.op == Op::loop || expression.op == Op::filter) {
    const Type first = check(operands[0], frame);
    if (expression.op == Op::loop) frame[expression.index] = item_of(operands[0], first);
    return check(operands[1], frame);
  }
  Type item;
  for (const Type& type : check_all(operands, frame)) item = joined(item, type);
  return item.inside(expression.op == Op::set ? '{' : '[');
}

Type TypeChecker::check_extreme(const Expression& expression, Types& frame) {
  const auto keywords = std::ranges::find(expression.operands, Op::keyword, &Expression::op);
  const Types arguments = check_all({expression.operands.begin(), keywords}, frame);
  const bool sorts = expression.op == Op::sorted;
  Type item = arguments.size() > 1 && !sorts
                  ? arguments[0]
                  : apply(expression, expression.name, "<T> -> T", arguments);
  if (arguments.size() > 1) {
    for (const Type& argument : arguments) {
      item = apply(expression, expression.name, "T T -> T", {item, argument});
    }
  }
  Type result = item;
  for (const Expression& keyword : std::span(keywords, expression.operands.end())) {
    if (keyword.op != Op::keyword ||
        (keyword.name != "key" && keyword.name != (sorts ? "reverse" : "default"))) {
      fail(keyword.at, sorts ? "expected 'key=' or 'reverse='" : "expected 'key=' or 'default='");
    }
    if (keyword.name == "key") frame[keyword.index] = item;
    const Type type = check(keyword.operands[0], frame);
    if (keyword.name == "default") result = joined(item, type);
  }
  return sorts ? item.inside('[') : result;
}

Type TypeChecker::check_result(const Expression& expression, Types& frame) {
  const Search& search = description_.searches[expression.index];
  const ResultInfo& info = *expression.result;
  const bool is_of_regions = info.result == Result::regions || info.result == Result::region;
  const bool needs_goal = !is_of_regions && !info.is_indexed && info.result != Result::reached &&
                          info.result != Result::farthest;
  if (is_of_regions && !search.states.empty()) {
    fail(expression.at, "regions are groups of cells, so their rules can have no 'state'");
  }
  if (!is_of_regions && search.starts.empty()) {
    fail(expression.at, excerpt(info.name) + " needs rules with a 'start'");
  }
  if (needs_goal && search.goals.empty()) {
    fail(expression.at, excerpt(info.name) + " needs rules with a 'goal'");
  }

  check_search(expression.index,
               check_all(std::span(expression.operands).first(search.parameters.size()), frame));
  if (info.is_indexed) {
    require(expression.operands.back(), frame, "point", "a point such as (row, col)");
  }
  return apply_signatures("-> " + std::string(info.type), {}, {}).value();
}

Type TypeChecker::check_definition(std::size_t index, const Types& arguments) {
  if (const auto known = definitions_.find({index, arguments}); known != definitions_.end()) {
    return known->second;
  }
  const Definition& definition = description_.definitions[index];
  Types frame = arguments;
  frame.resize(definition.frame_size);
  Type type = check(definition.body, frame);
  definitions_.emplace(std::pair(index, arguments), type);
  return type;
}

void TypeChecker::check_search(std::size_t index, const Types& arguments) {
  if (!searches_.emplace(index, arguments).second) return;
  const Search& search = description_.searches[index];
  Types frame{{Scalar::point}, {Scalar::point}, {Scalar::point}, {Scalar::number}};
  frame.insert(frame.end(), arguments.begin(), arguments.end());
  frame.resize(search.frame_size);
  if (search.margin) {
    require(*search.margin, frame, description_.layers.front().domain ? "cell" : "text",
            cells_name());
  }
  for (const Place& wall : search.walls) check_place(wall, frame);
  Types states;
  for (const Assignment& state : search.states) states.push_back(check(state.value, frame));

  // A state such as `{}` gets its type from what is put in it, and the rules are then checked with
  // that.
  const auto first_state = frame.begin() + static_cast<std::ptrdiff_t>(search.first_state());
  std::ranges::copy(states, first_state);
  do {
    std::copy_n(first_state, states.size(), states.begin());
    check_rules(search, frame);
  } while (!std::equal(states.begin(), states.end(), first_state));
}

void TypeChecker::check_place(const Place& place, Types& frame) {
  if (place.cells) {
    require(*place.cells, frame, "point <point> cell <cell>",
            formatted("a point, a list of points or {}", cells_name()));
  }
  if (place.condition) check(*place.condition, frame);
}

void TypeChecker::check_rules(const Search& search, Types& frame) {
  const auto check_effects = [&](const Effects& effects) {
    if (effects.cost) require(*effects.cost, frame, "int", "a number");
    for (const Assignment& assignment : effects.assignments) {
      const Type type = check(assignment.value, frame);
      Type& state = frame[search.first_state() + assignment.index];
      const auto common = common_type(state, type);
      if (!common) {
        fail(assignment.value.at, formatted("{} holds {}, but this is {}", excerpt(assignment.name),
                                            state.name(), type.name()));
      }
      state = *common;
    }
  };
  for (const Start& start : search.starts) {
    check_place(start.place, frame);
    check_effects(start.effects);
  }
  for (const Place& goal : search.goals) check_place(goal, frame);
  for (const MoveRule& move : search.moves) {
    require(move.targets, frame, "point <point>",
            move.kind == MoveRule::Kind::jump ? "a point or a list of points"
                                              : "a direction or a list of them");
    if (move.reach) {
      require(*move.reach, frame, move.kind == MoveRule::Kind::step ? "int" : "T", "a number");
    }
    if (move.condition) check(*move.condition, frame);
    check_effects(move.effects);
  }
}

}  // namespace gridproof::language
