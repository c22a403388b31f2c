#include "gridproof/language/constant_text.hpp"

#include <algorithm>

namespace gridproof::language {
namespace {

struct TextJoiner {
  /// Parts count as well as characters, since names can double an empty text without end.
  static constexpr std::size_t most_work = 2000;

  bool add(const Expression& part) {
    if (++parts + text.size() > most_work) {
      description.source->fail(part.at, "a board cannot have this many symbols");
    }
    if (part.op == Op::literal && part.value.is_text()) {
      text += part.value.text();
      return true;
    }
    if (part.op == Op::definition && part.operands.empty()) {
      return add(description.definitions[part.index].body);
    }
    const bool joins =
        part.op == Op::list || (part.op == Op::builtin && part.builtin->builtin == Builtin::add);
    return joins && !part.operands.empty() &&
           std::ranges::all_of(part.operands, [&](const Expression& each) { return add(each); });
  }

  const Description& description;
  std::string text = {};
  std::size_t parts = 0;
};

}  // namespace

std::optional<std::string> constant_text(const Description& description,
                                         const Expression& expression) {
  TextJoiner joiner{description};
  return joiner.add(expression) ? std::optional(std::move(joiner.text)) : std::nullopt;
}

}  // namespace gridproof::language
