#include "gridproof/language/names.hpp"

#include <algorithm>

#include "gridproof/core/suggestion.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/language/constants.hpp"

namespace gridproof::language {
namespace {

constexpr std::array<std::pair<std::string_view, Op>, 6> special_functions{{{"any", Op::any},
                                                                            {"all", Op::all},
                                                                            {"min", Op::min},
                                                                            {"max", Op::max},
                                                                            {"sorted", Op::sorted},
                                                                            {"free", Op::free}}};

constexpr std::array<std::string_view, 4> rule_names{"here", "there", "dir", "time"};
constexpr std::array<std::string_view, 4> size_names{"rows", "cols", "floors", "side"};

}  // namespace

Names::Names(const Description& description)
    : source_(*description.source), constants_(make_constants()) {
  const auto declare = [&](const auto& things, Op op) {
    for (std::size_t index = 0; index < things.size(); ++index) {
      const std::string_view name = things[index].name;
      if (name.empty()) continue;
      if (std::ranges::count(size_names, name) > 0) {
        source_.fail(things[index].at,
                     excerpt(name) + " is defined by the board; choose another name");
      }
      if (!declared_.emplace(name, Declared{op, index}).second) {
        source_.fail(things[index].at, excerpt(name) + " is declared twice");
      }
    }
  };
  declare(description.layers, Op::cell);
  declare(description.variables, Op::variable);
  declare(description.definitions, Op::definition);
  declare(description.searches, Op::result);
}

std::optional<Names::Declared> Names::find(std::string_view name) const {
  const auto found = declared_.find(name);
  return found != declared_.end() ? std::optional(found->second) : std::nullopt;
}

const Value* Names::constant(std::string_view name) const {
  const auto found = constants_.find(name);
  return found != constants_.end() ? &found->second : nullptr;
}

std::optional<Op> Names::special_function(std::string_view name) {
  const auto* const found =
      std::ranges::find(special_functions, name, &std::pair<std::string_view, Op>::first);
  return found != special_functions.end() ? std::optional(found->second) : std::nullopt;
}

void Names::fail_at_unknown(const Expression& expression,
                            std::vector<std::string_view> locals) const {
  const std::string_view name = expression.name;
  const bool is_member = expression.op == Op::attribute || expression.op == Op::method;
  if (!is_member && std::ranges::count(rule_names, name) > 0) {
    source_.fail(
        expression.at,
        formatted("{} has no value in this place{}", excerpt(name),
                  name == "here" ? "; only rules see it, so pass it to a function as an argument"
                                 : "; only the clauses of a move see it"));
  }
  std::vector<std::string_view> known =
      is_member ? std::vector<std::string_view>() : std::move(locals);
  for (const BuiltinInfo& info : builtins()) {
    if (info.form != Form::symbol &&
        is_member == (info.form == Form::attribute || info.form == Form::method)) {
      known.push_back(info.name);
    }
  }
  for (const ResultInfo& info : results()) known.push_back(info.name);
  if (!is_member) {
    for (const auto& entry : declared_) known.push_back(entry.first);
    for (const auto& entry : constants_) known.push_back(entry.first);
    for (const auto& entry : special_functions) known.push_back(entry.first);
  }
  if (std::ranges::count(known, name) > 0) {
    const bool is_called = expression.op == Op::call || expression.op == Op::method;
    source_.fail(
        expression.at,
        excerpt(name) +
            (is_called ? " is no function"
                       : " cannot stand alone here; it needs arguments, or a search before it"));
  }
  source_.fail(expression.at,
               formatted("{} is not known.{}", excerpt(name), suggestion(name, known)));
}

}  // namespace gridproof::language
