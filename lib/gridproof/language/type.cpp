#include "gridproof/language/type.hpp"

#include <algorithm>
#include <array>

#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

struct ScalarNames {
  std::string_view in_signatures;
  std::string_view singular;
  std::string_view plural;
};

constexpr std::array<ScalarNames, 7> scalar_names{
    {{"T", "a value", "values"},
     {"bool", "a truth value", "truth values"},
     {"int", "a number", "numbers"},
     {"text", "a text", "texts"},
     {"point", "a point", "points"},
     {"step", "a step", "steps"},
     {"", "a value of two types", "values of two types"}}};

/// One overload, being matched against arguments.
class Match {
 public:
  explicit Match(const Type& cell) : cell_(cell) {}

  bool takes(std::string_view pattern, const Type& type) {
    if (type.is_unknown()) return true;
    if (pattern == "T") {
      const auto common = common_type(variable_, type);
      if (common) variable_ = *common;
      return common.has_value();
    }
    if (is_letter(pattern.front())) {
      return common_type(instance(pattern), type) == instance(pattern);
    }
    const auto item = type.item();
    return item && (pattern.front() == '<' || type.nesting.starts_with(pattern.front())) &&
           takes(inner(pattern), *item);
  }

  [[nodiscard]] Type instance(std::string_view pattern) const {
    if (!is_letter(pattern.front())) return instance(inner(pattern)).inside(pattern.front());
    if (pattern == "T" || pattern == "cell") return pattern == "T" ? variable_ : cell_;
    return {
        static_cast<Scalar>(std::ranges::find(scalar_names, pattern, &ScalarNames::in_signatures) -
                            scalar_names.begin())};
  }

 private:
  static std::string_view inner(std::string_view pattern) {
    return pattern.substr(1, pattern.size() - 2);
  }

  const Type& cell_;
  Type variable_;
};

std::string_view take_until(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text = trim_left(text.substr(std::min(part.size() + 1, text.size())));
  return part;
}

}  // namespace

std::optional<Type> Type::item() const {
  if (!nesting.empty()) return Type{scalar, nesting.substr(1)};
  return scalar == Scalar::text || scalar == Scalar::unknown ? std::optional(*this) : std::nullopt;
}

std::string Type::name() const {
  std::string text;
  for (const char bracket : nesting) {
    const std::string kind = bracket == '[' ? "list" : "set";
    text += text.empty() ? "a " + kind + " of " : kind + "s of ";
  }
  const ScalarNames& names = scalar_names.at(static_cast<std::size_t>(scalar));
  return text.append(nesting.empty() ? names.singular : names.plural);
}

Type type_of(const Value& constant) {
  if (constant.is_list()) return type_of(constant.items().values().front()).inside('[');
  if (constant.is_number()) {
    return {constant.as<bool>() != nullptr ? Scalar::truth : Scalar::number};
  }
  return {constant.is_text() ? Scalar::text : Scalar::point};
}

std::optional<Type> common_type(const Type& one, const Type& other) {
  if (one.scalar == Scalar::unknown && other.nesting.starts_with(one.nesting)) return other;
  if (other.scalar == Scalar::unknown && one.nesting.starts_with(other.nesting)) return one;
  if (one.nesting != other.nesting) return std::nullopt;
  if (one.scalar == other.scalar) return one;
  const bool are_numbers =
      std::minmax({one.scalar, other.scalar}) == std::pair(Scalar::truth, Scalar::number);
  return are_numbers ? std::optional(Type{Scalar::number, one.nesting}) : std::nullopt;
}

std::optional<Type> apply_signatures(std::string_view signatures, std::span<const Type> arguments,
                                     const Type& cell) {
  std::optional<Type> result;
  while (!signatures.empty()) {
    std::string_view rest = take_until(signatures, '|');
    Match match(cell);
    const bool fits = std::ranges::all_of(arguments, [&](const Type& argument) {
      return !rest.starts_with("->") && match.takes(take_until(rest, ' '), argument);
    });
    if (!fits || take_until(rest, ' ') != "->") continue;
    const Type type = match.instance(trim(rest));
    if (std::ranges::none_of(arguments, &Type::is_unknown)) return type;
    // An unknown argument may fit overloads that give different types.
    result = !result || *result == type ? type : Type{};
  }
  return result;
}

}  // namespace gridproof::language
