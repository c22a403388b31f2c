#include "gridproof/language/resolver.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

constexpr int deepest_evaluation = 400;

std::optional<std::size_t> slot_of(const FrameNames& frame, std::string_view name) {
  const auto found = std::find(frame.names.rbegin(), frame.names.rend(), name);
  return found != frame.names.rend() ? std::optional<std::size_t>(frame.names.rend() - found - 1)
                                     : std::nullopt;
}

bool is_worth_keeping(const Expression& expression) {
  constexpr std::array trivial{Op::literal, Op::local,   Op::variable,    Op::loop,
                               Op::filter,  Op::keyword, Op::case_number, Op::query_number};
  return std::ranges::count(trivial, expression.op) == 0;
}

}  // namespace

void Usage::add(const Usage& other) {
  span = std::max(span, other.span);
  outer_slot = std::min(outer_slot, other.outer_slot);
  uses_free = uses_free || other.uses_free;
  has_loop = has_loop || other.has_loop;
  depth = std::max(depth, other.depth);
}

std::size_t FrameNames::add(std::string_view name) {
  names.push_back(name);
  size = std::max(size, names.size());
  return names.size() - 1;
}

Resolver::Resolver(Description& description)
    : description_(description),
      names_(description),
      definitions_(description.definitions.size()),
      searches_(description.searches.size()) {}

Usage Resolver::resolve(Expression& expression, FrameNames& frame) {
  const auto require_depth = [&](int depth) {
    if (depth > deepest_evaluation) {
      fail(expression.at, "definitions and searches depend on each other too deeply here");
    }
  };
  require_depth(++depth_);
  identify(expression, frame);
  Usage usage = resolve_operands(expression, frame);
  usage.add(own_usage(expression));
  require_depth(++usage.depth);
  --depth_;

  expression.span =
      usage.outer_slot != Usage::no_slot || usage.uses_free ? Span::one_use : usage.span;
  if (expression.span != Span::one_use && is_worth_keeping(expression)) {
    expression.cache_slot = description_.cache_size++;
    usage.has_loop = false;
  }
  return usage;
}

std::optional<Names::Declared> Resolver::declared(const Expression& expression,
                                                  const FrameNames& frame) const {
  if (expression.op != Op::call && (expression.op != Op::name || slot_of(frame, expression.name))) {
    return std::nullopt;
  }
  return names_.find(expression.name);
}

void Resolver::identify(Expression& expression, FrameNames& frame) {
  if (identify_result(expression, frame)) {
    if (expression.result->is_indexed) {
      fail(expression.at, formatted("say of which cell, as in {}[p]", expression.result->name));
    }
    if (expression.result->result == Result::route) {
      fail(expression.at,
           "a solver may print another route than ours, and that can be checked only in 'for step "
           "in route:'");
    }
  } else if (expression.op == Op::name) {
    identify_name(expression, frame);
  } else if (expression.op == Op::call) {
    identify_call(expression, frame);
  } else if (expression.op == Op::attribute || expression.op == Op::method) {
    expression.builtin =
        find_builtin(expression.op == Op::method ? Form::method : Form::attribute, expression.name);
    if (expression.builtin == nullptr) names_.fail_at_unknown(expression, {});
    expression.op = Op::builtin;
  } else if (expression.op == Op::builtin && expression.builtin->builtin == Builtin::index) {
    identify_index(expression, frame);
  }
}

/// `cost`, `fire.cost` or `walk(p).cost`. The arguments of the search become the operands.
bool Resolver::identify_result(Expression& expression, const FrameNames& frame) {
  if (expression.op == Op::name) {
    if (slot_of(frame, expression.name) || names_.find(expression.name)) return false;
  } else {
    const auto search =
        expression.op == Op::attribute ? declared(expression.operands[0], frame) : std::nullopt;
    if (!search || search->op != Op::result) return false;
    if (find_result(expression.name) == nullptr) names_.fail_at_unknown(expression, {});
    const std::size_t wanted = description_.searches[search->index].parameters.size();
    std::vector<Expression> arguments = std::move(expression.operands[0].operands);
    if (arguments.size() != wanted) {
      fail(expression.operands[0].at,
           "this search takes " + counted(static_cast<std::int64_t>(wanted), "argument"));
    }
    expression.operands = std::move(arguments);
    expression.index = search->index;
  }
  expression.result = find_result(expression.name);
  if (expression.result != nullptr) expression.op = Op::result;
  return expression.result != nullptr;
}

bool Resolver::resolve_route(Expression& expression, const FrameNames& frame, Usage& usage) {
  if (expression.op != Op::name || expression.name != "route" ||
      !identify_result(expression, frame)) {
    return false;
  }
  usage = own_usage(expression);
  return true;
}

void Resolver::identify_name(Expression& expression, FrameNames& frame) {
  const std::string_view name = expression.name;
  if (const auto slot = slot_of(frame, name)) {
    expression.op = Op::local;
    expression.index = *slot;
    frame.uses_time = frame.uses_time || (name == "time" && *slot == Search::time);
  } else if (const auto known = names_.find(name)) {
    if (known->op == Op::cell) {
      fail(expression.at, formatted("say of which cell, as in {}[p]", name));
    }
    if (known->op == Op::result) {
      fail(expression.at, formatted("say which result of the search, as in {}.cost", name));
    }
    if (known->op == Op::definition && description_.definitions[known->index].is_function) {
      names_.fail_at_unknown(expression, {});
    }
    expression.op = known->op;
    expression.index = known->index;
  } else if (const Value* const constant = names_.constant(name)) {
    expression.op = Op::literal;
    expression.value = *constant;
  } else if (name == "case" || name == "query") {
    expression.op = name == "case" ? Op::case_number : Op::query_number;
  } else {
    expression.builtin = find_builtin(Form::name, name);
    if (expression.builtin == nullptr) names_.fail_at_unknown(expression, frame.names);
    expression.op = Op::builtin;
  }
}

void Resolver::identify_call(Expression& expression, FrameNames& frame) {
  const auto known = names_.find(expression.name);
  if (known && known->op == Op::result) {
    fail(expression.at,
         formatted("say which result of the search, as in {}(…).cost", expression.name));
  }
  if (known && known->op == Op::definition && description_.definitions[known->index].is_function) {
    const std::size_t wanted = description_.definitions[known->index].parameters.size();
    if (expression.operands.size() != wanted) {
      fail(expression.at, formatted("{} takes {}", excerpt(expression.name),
                                    counted(static_cast<std::int64_t>(wanted), "argument")));
    }
    expression.op = Op::definition;
    expression.index = known->index;
  } else if (const auto op = Names::special_function(expression.name)) {
    expression.op = *op;
  } else {
    expression.builtin = find_builtin(Form::function, expression.name);
    if (expression.builtin == nullptr) names_.fail_at_unknown(expression, frame.names);
    expression.op = Op::builtin;
  }
}

/// `board[p]` and `dist[p]` read one cell, and make no list.
void Resolver::identify_index(Expression& expression, const FrameNames& frame) {
  Expression& base = expression.operands[0];
  if (const auto known = declared(base, frame);
      known && known->op == Op::cell && base.op == Op::name) {
    if (!description_.layers[known->index].domain) {
      fail(base.at, "the cells of this board hold nothing; add 'of' and their symbols to it");
    }
    expression.op = Op::cell;
    expression.index = known->index;
    expression.operands.erase(expression.operands.begin());
  } else if (const ResultInfo* const info = find_result(base.name);
             info != nullptr && info->is_indexed && identify_result(base, frame)) {
    Expression result = std::move(base);
    result.operands.push_back(std::move(expression.operands[1]));
    expression = std::move(result);
  }
}

Usage Resolver::resolve_operands(Expression& expression, FrameNames& frame) {
  const bool binds =
      expression.op == Op::loop || (expression.op == Op::keyword && expression.name == "key");
  if (!binds) {
    Usage usage;
    for (Expression& operand : expression.operands) {
      const bool takes_keywords =
          expression.op == Op::min || expression.op == Op::max || expression.op == Op::sorted;
      if (operand.op == Op::keyword && !takes_keywords) {
        fail(operand.at, "only min, max and sorted take keywords");
      }
      const bool is_test = expression.op == Op::chain && &operand != expression.operands.data();
      usage.add(resolve(is_test ? operand.operands[0] : operand, frame));
    }
    return usage;
  }

  Expression& body = expression.operands.back();
  Usage usage = expression.op == Op::loop ? resolve(expression.operands.front(), frame) : Usage{};
  if (expression.op == Op::keyword) {
    // `key=f` is f applied to a variable that no other name can mean.
    if (body.op != Op::name) fail(body.at, "'key' takes the name of a function");
    body.op = Op::call;
    body.operands.push_back({Op::name, body.at, "(item)"});
  }
  expression.index = frame.add(expression.op == Op::loop ? expression.name : "(item)");
  Usage inner = resolve(body, frame);
  frame.names.pop_back();
  if (inner.outer_slot >= expression.index) inner.outer_slot = Usage::no_slot;
  usage.add(inner);
  usage.has_loop = true;
  return usage;
}

Usage Resolver::own_usage(const Expression& expression) {
  switch (expression.op) {
    case Op::local: return {.outer_slot = expression.index};
    case Op::variable:
      return {description_.variables[expression.index].scope == Scope::one_query ? Span::one_query
                                                                                 : Span::one_case};
    case Op::builtin:
      return {needs_board(expression.builtin->builtin) ? Span::one_case : Span::forever};
    case Op::cell:
    case Op::case_number: return {Span::one_case};
    case Op::query_number: return {Span::one_query};
    case Op::free: return {.span = Span::one_case, .uses_free = true};
    case Op::definition: return resolve_definition(expression.index, expression.at);
    case Op::result: return resolve_search(expression.index, expression.at);
    default: return {};
  }
}

bool Resolver::begin(Progress& progress, Offset at, std::string_view name) const {
  if (progress.usage) return false;
  if (std::exchange(progress.is_begun, true)) {
    fail(at, name.empty() ? "the rules cannot use their own results; 'time' is the cost so far, "
                            "and a named 'search' has its own rules"
                          : excerpt(name) + " depends on itself");
  }
  return true;
}

const Usage& Resolver::resolve_definition(std::size_t index, Offset at) {
  Definition& definition = description_.definitions[index];
  Progress& progress = definitions_[index];
  if (!begin(progress, at, definition.name)) return progress.usage.value();
  FrameNames frame;
  for (const Parameter& parameter : definition.parameters) frame.add(parameter.name);
  Usage usage = resolve(definition.body, frame);
  usage.outer_slot = Usage::no_slot;
  definition.frame_size = frame.size;
  definition.span = usage.span;
  definition.is_worth_remembering = std::exchange(usage.has_loop, false) && !usage.uses_free;
  return progress.usage.emplace(usage);
}

const Usage& Resolver::resolve_search(std::size_t index, Offset at) {
  Search& search = description_.searches[index];
  Progress& progress = searches_[index];
  if (!begin(progress, at, search.name)) return progress.usage.value();
  const Usage usage = resolve_rules(search);
  search.span = std::max(usage.span, Span::one_case);
  // A search takes a few frames of the stack itself.
  return progress.usage.emplace(Usage{.span = search.span, .depth = usage.depth + 10});
}

Usage Resolver::resolve_rules(Search& search) {
  FrameNames frame{std::vector<std::string_view>(Search::first_parameter), Search::first_parameter};
  Usage usage;
  const auto visit = [&](Optional& expression) {
    if (expression) usage.add(resolve(*expression, frame));
  };
  const auto visit_place = [&](Place& place) {
    frame.names[Search::here] = {};
    visit(place.cells);
    frame.names[Search::here] = "here";
    visit(place.condition);
  };
  const auto visit_effects = [&](Effects& effects) {
    visit(effects.cost);
    for (Assignment& assignment : effects.assignments) {
      const auto state = std::ranges::find(search.states, assignment.name, &Assignment::name);
      if (state == search.states.end()) {
        fail(assignment.at, formatted("{0} is no state; declare it with 'state {1} = …'",
                                      excerpt(assignment.name), assignment.name));
      }
      assignment.index = static_cast<std::size_t>(state - search.states.begin());
      usage.add(resolve(assignment.value, frame));
    }
  };

  for (const Parameter& parameter : search.parameters) frame.add(parameter.name);
  visit(search.margin);
  for (Place& wall : search.walls) {
    visit_place(wall);
    if (usage.uses_free) {
      fail((wall.condition ? wall.condition : wall.cells)->at,
           "a wall cannot depend on 'free', which depends on the walls");
    }
  }
  frame.names[Search::here] = {};
  for (Assignment& state : search.states) usage.add(resolve(state.value, frame));
  for (const Assignment& state : search.states) {
    if (slot_of(frame, state.name)) fail(state.at, excerpt(state.name) + " is declared twice");
    frame.add(state.name);
  }
  for (Start& start : search.starts) {
    visit_place(start.place);
    visit_effects(start.effects);
  }
  for (Place& goal : search.goals) visit_place(goal);
  for (MoveRule& move : search.moves) {
    frame.names[Search::here] = "here";
    frame.names[Search::there] = frame.names[Search::dir] = {};
    frame.names[Search::time] = "time";
    usage.add(resolve(move.targets, frame));
    if (move.kind == MoveRule::Kind::step) visit(move.reach);
    frame.names[Search::there] = "there";
    frame.names[Search::dir] = "dir";
    if (move.kind == MoveRule::Kind::slide) visit(move.reach);
    visit(move.condition);
    visit_effects(move.effects);
  }
  search.frame_size = frame.size;
  search.uses_time = frame.uses_time;
  return usage;
}

}  // namespace gridproof::language
