#include "gridproof/language/description.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"
#include "gridproof/language/analysis.hpp"
#include "gridproof/language/constant_text.hpp"
#include "gridproof/language/parse.hpp"

namespace gridproof::language {
namespace {

void find_symbols(Description& description) {
  for (Layer& layer : description.layers) {
    if (!layer.domain || !layer.domain->choices) continue;
    const auto symbols = constant_text(description, *layer.domain->choices);
    if (!symbols) continue;
    if (symbols->empty() ||
        !std::ranges::all_of(*symbols, [](char c) { return c >= ' ' && c <= '~'; })) {
      description.source->fail(
          layer.domain->choices->at,
          "the symbols of a board must be visible ASCII characters or the space");
    }
    layer.symbols = *symbols;
  }
}

}  // namespace

Description read_description(std::string name, std::string text) {
  Description description =
      parse_description(std::make_shared<const Source>(std::move(name), std::move(text)));
  if (description.shape.sides.empty()) {
    description.source->fail(0,
                             "a description needs a board, such as: board 1..9 by 1..9 of \".#\"");
  }
  bind_input(description);
  resolve_names(description);
  find_symbols(description);
  check_types(description);
  profile_searches(description);
  return description;
}

}  // namespace gridproof::language
