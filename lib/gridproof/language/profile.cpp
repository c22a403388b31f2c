// Finds out what the rules of each search read, and what their text says of their costs.
#include <algorithm>

#include "gridproof/language/analysis.hpp"

namespace gridproof::language {
namespace {

/// What a slot of a frame holds.
enum class Role { other, here, there, dir, time, parameter };
using Roles = std::vector<Role>;

class LocalityFinder {
 public:
  LocalityFinder(const Description& description, const Search& search)
      : description_(description), roles_(search.frame_size) {
    std::ranges::copy(std::array{Role::here, Role::there, Role::dir, Role::time}, roles_.begin());
    std::fill_n(roles_.begin() + Search::first_parameter, search.parameters.size(),
                Role::parameter);
  }

  void visit(const Optional& expression) {
    if (expression) visit(*expression, roles_);
  }
  void visit(const Expression& expression) { visit(expression, roles_); }

  Locality found;

 private:
  static Role role_of(const Expression& expression, const Roles& roles) {
    return expression.op == Op::local ? roles[expression.index] : Role::other;
  }

  bool take_cell(const Expression& expression, const Roles& roles) {
    const Role role = role_of(expression, roles);
    found.reads_here = found.reads_here || role == Role::here;
    return role == Role::here || role == Role::there;
  }

  /// It can be worked out before the search.
  [[nodiscard]] bool is_fixed(const Expression& expression, const Roles& roles) const {
    const auto is_so = [&](const Expression& item) { return is_fixed(item, roles); };
    return expression.span != Span::one_use ||
           (&roles == &roles_ && role_of(expression, roles) == Role::parameter) ||
           (expression.op == Op::list && std::ranges::all_of(expression.operands, is_so));
  }

  bool take_comparison(const Expression& expression, const Roles& roles) {
    constexpr std::array tests{Builtin::equal, Builtin::not_equal, Builtin::in, Builtin::not_in};
    if (expression.op != Op::builtin ||
        std::ranges::count(tests, expression.builtin->builtin) == 0 ||
        !is_fixed(expression.operands[1], roles) || !take_cell(expression.operands[0], roles)) {
      return false;
    }
    found.landmarks.push_back(expression.operands[1]);
    found.is_constant = false;
    return true;
  }

  void visit(const Expression& expression, const Roles& roles) {
    // Definitions that call each other twice could take for ever.
    constexpr int most_visits = 10'000;
    if (++visits_ > most_visits || expression.op == Op::free) {
      found.is_local = found.is_constant = false;
      return;
    }
    if (expression.span != Span::one_use) {
      found.is_constant = found.is_constant && expression.span == Span::forever;
    } else if (expression.op == Op::local) {
      const Role role = roles[expression.index];
      found.is_local =
          found.is_local && (role == Role::other || role == Role::dir || role == Role::parameter);
      found.reads_dir = found.reads_dir || role == Role::dir;
      found.is_constant = found.is_constant && role != Role::parameter;
    } else if (expression.op == Op::definition) {
      visit_call(expression, roles);
    } else if (!(expression.op == Op::cell && expression.index == 0 &&
                 take_cell(expression.operands[0], roles)) &&
               !take_comparison(expression, roles)) {
      const bool reads_input =
          expression.op == Op::cell || expression.op == Op::result ||
          (expression.op == Op::builtin && needs_board(expression.builtin->builtin));
      found.is_constant = found.is_constant && !reads_input;
      for (const Expression& operand : expression.operands) {
        visit_operand(expression, operand, roles);
      }
    }
  }

  /// The tests of a chain, like keywords, only hold their operand.
  void visit_operand(const Expression& whole, const Expression& operand, const Roles& roles) {
    const bool is_test = whole.op == Op::chain && &operand != whole.operands.data();
    visit(is_test ? operand.operands[0] : operand, roles);
  }

  void visit_call(const Expression& call, const Roles& roles) {
    const Definition& definition = description_.definitions[call.index];
    Roles own(definition.frame_size);
    for (std::size_t index = 0; index < call.operands.size(); ++index) {
      own[index] = role_of(call.operands[index], roles);
      if (own[index] == Role::other) visit(call.operands[index], roles);
    }
    visit(definition.body, own);
  }

  const Description& description_;
  Roles roles_;
  int visits_ = 0;
};

bool reads_any(const Optional& expression, std::initializer_list<std::size_t> slots) {
  return expression && std::ranges::any_of(
                           slots, [&](std::size_t slot) { return reads_slot(*expression, slot); });
}

bool is_repetitive(const MoveRule& rule) {
  const Optional& cost = rule.effects.cost;
  if (!rule.effects.assignments.empty()) return false;
  if (rule.kind == MoveRule::Kind::step) {
    const auto varies = [](const Optional& part) {
      return reads_any(part, {Search::here, Search::there, Search::time});
    };
    return rule.reach && !varies(rule.reach) && !varies(rule.targets) && !varies(rule.condition) &&
           !varies(cost);
  }
  if (rule.kind != MoveRule::Kind::jump ||
      reads_any(rule.condition, {Search::there, Search::dir})) {
    return false;
  }
  const auto is_of_one_end = [](const Expression& part) {
    return !reads_any(part, {Search::there, Search::dir}) ||
           !reads_any(part, {Search::here, Search::dir, Search::time});
  };
  return !cost || is_of_one_end(*cost) ||
         (cost->op == Op::builtin && cost->builtin->builtin == Builtin::add &&
          std::ranges::all_of(cost->operands, is_of_one_end));
}

bool is_never_negative(const Description& description, const Expression& cost, int depth = 0) {
  const auto is_so = [&](const Expression& operand) {
    return depth < 6 && is_never_negative(description, operand, depth + 1);
  };
  switch (cost.op) {
    case Op::literal: return cost.value.is_number() && cost.value.number() >= 0;
    case Op::chain: return true;
    case Op::logical_and:
    case Op::logical_or: return std::ranges::all_of(cost.operands, is_so);
    case Op::choice: return is_so(cost.operands[1]) && is_so(cost.operands[2]);
    case Op::max:
      return cost.operands.size() > 1 && cost.operands.back().op != Op::keyword &&
             std::ranges::any_of(cost.operands, is_so);
    case Op::definition: return is_so(description.definitions[cost.index].body);
    case Op::builtin: break;
    default: return false;
  }
  using enum Builtin;
  const Builtin builtin = cost.builtin->builtin;
  if (builtin == add || builtin == multiply || builtin == divide) {
    return std::ranges::all_of(cost.operands, is_so);
  }
  if (builtin == int_) {
    const Expression& text = cost.operands[0];
    return text.op == Op::cell && !description.layers[text.index].symbols.empty();
  }
  return (builtin >= logical_not && builtin <= not_in) || builtin == abs || builtin == len ||
         builtin == manhattan;
}

std::optional<Number> written_cost(const MoveRule& rule) {
  const Optional& cost = rule.effects.cost;
  if (!cost) return 1;
  return cost->op == Op::literal && !is_infinite(cost->value.number())
             ? std::optional(cost->value.number())
             : std::nullopt;
}

Profile profile_of(const Description& description, const Search& search) {
  LocalityFinder walls(description, search);
  for (const Place& wall : search.walls) {
    walls.visit(wall.cells);
    walls.visit(wall.condition);
  }
  walls.visit(search.margin);
  Profile profile{.walls = std::move(walls.found), .has_no_gain = true};
  LocalityFinder moves(description, search);
  profile.uniform_cost = search.moves.empty() ? 1 : written_cost(search.moves.front());
  for (const MoveRule& rule : search.moves) {
    if (rule.kind != MoveRule::Kind::step || rule.reach || search.wraps) {
      moves.found.is_local = false;
    }
    moves.visit(rule.targets);
    moves.visit(rule.condition);
    moves.visit(rule.effects.cost);
    for (const Assignment& assignment : rule.effects.assignments) moves.visit(assignment.value);
    if (written_cost(rule) != profile.uniform_cost) profile.uniform_cost.reset();
    profile.has_no_gain =
        profile.has_no_gain &&
        (!rule.effects.cost || is_never_negative(description, *rule.effects.cost));
    profile.is_repetitive.push_back(is_repetitive(rule));
  }
  profile.moves = std::move(moves.found);
  return profile;
}

}  // namespace

bool reads_slot(const Expression& expression, std::size_t slot) {
  return (expression.op == Op::local && expression.index == slot) ||
         std::ranges::any_of(expression.operands,
                             [&](const Expression& operand) { return reads_slot(operand, slot); });
}

void profile_searches(Description& description) {
  for (Search& search : description.searches) {
    search.profile = std::make_shared<const Profile>(profile_of(description, search));
  }
}

}  // namespace gridproof::language
