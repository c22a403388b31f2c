#include <algorithm>
#include <set>

#include "gridproof/core/suggestion.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/language/analysis.hpp"

namespace gridproof::language {
namespace {

using Part = LayoutPart::Kind;

class Binder {
 public:
  explicit Binder(Description& description) : description_(description) {}

  void run() {
    if (description_.call) {
      for (Item& item : description_.call->arguments) bind(item, Scope::one_case, std::nullopt);
    } else if (description_.layout.empty()) {
      fail(description_.layers.front().at,
           "a description needs 'input:' and the layout, or a 'call'");
    }
    bind(description_.layout, std::nullopt, Scope::one_case);
    require_complete();
  }

 private:
  /// A kind of item, and the index of what it reads.
  using Piece = std::pair<Item::Kind, std::size_t>;

  [[noreturn]] void fail(Offset at, std::string_view message) const {
    description_.source->fail(at, message);
  }

  void bind(std::vector<LayoutPart>& parts, std::optional<Part> within, Scope scope) {
    for (LayoutPart& part : parts) {
      if (part.kind == Part::line) {
        for (Item& item : part.items) bind(item, scope, within.value_or(Part::line));
        const auto layer = std::ranges::find(part.items, Item::Kind::layer, &Item::kind);
        if (layer != part.items.end() &&
            (part.items.size() > 1 || scope == Scope::one_query || within == Part::list)) {
          fail(layer->at, "a board stands alone on its line, and not in 'queries' or 'list'");
        }
        continue;
      }
      if (part.kind == Part::cases && (within || &part != &parts.back() || has_queries_)) {
        fail(part.at, "'cases' must be the outermost block, and the last thing in the input");
      }
      if (within == Part::list ||
          (part.kind == Part::queries && std::exchange(has_queries_, true))) {
        fail(part.at, "a 'list' holds only lines, and an input has only one 'queries'");
      }
      if (part.count) bind_count(part, scope);
      bind(part.body, part.kind, part.kind == Part::queries ? Scope::one_query : scope);
    }
  }

  /// With an end as well, the count is not in the text, but gets the length that is found.
  void bind_count(const LayoutPart& part, Scope scope) {
    const Expression& count = *part.count;
    if (count.op == Op::literal && count.value.is_number() && !part.until) return;
    if (count.op != Op::name) fail(count.at, "a count is a whole number, or the name of one");
    Item item{Item::Kind::variable, count.at, count.name};
    if (part.until) return bind(item, scope, Part::line);
    identify(item);
    if (!read_.contains({item.kind, item.index})) {
      fail(count.at, excerpt(count.name) + " must be read before it counts anything");
    }
  }

  void identify(Item& item) const {
    constexpr std::array<std::string_view, 4> sizes{"rows", "cols", "floors", "side"};
    const std::vector<Variable>& variables = description_.variables;
    const std::vector<Layer>& layers = description_.layers;
    const bool is_whole = item.kind == Item::Kind::variable;
    if (const auto variable = std::ranges::find(variables, item.name, &Variable::name);
        variable != variables.end()) {
      item.index = static_cast<std::size_t>(variable - variables.begin());
      if (!is_whole && variable->kind != Variable::Kind::point) {
        fail(item.at, excerpt(item.name) + " is no point");
      }
    } else if (const auto layer = std::ranges::find(layers, item.name, &Layer::name);
               is_whole && layer != layers.end()) {
      item = {Item::Kind::layer,
              item.at,
              item.name,
              {},
              static_cast<std::size_t>(layer - layers.begin()),
              item.is_spaced,
              item.is_split,
              item.fill};
      if (!layer->domain) {
        fail(item.at, "the cells of this board hold nothing; add 'of' and their symbols to it");
      }
    } else if (const auto* const size = std::ranges::find(sizes, item.name);
               is_whole && size != sizes.end()) {
      item.kind = Item::Kind::size;
      item.index = static_cast<std::size_t>(size - sizes.begin()) % 3;
      if (item.name == "side" && !description_.shape.is_square) {
        fail(item.at, "only a square board has a 'side'; this one has 'rows' and 'cols'");
      }
      if (item.index >= description_.shape.sides.size()) fail(item.at, "this board has no floors");
    } else {
      std::vector<std::string_view> names(sizes.begin(), sizes.end());
      for (const Variable& known : variables) names.push_back(known.name);
      for (const Layer& known : layers) names.push_back(known.name);
      fail(item.at,
           formatted("{} is not declared.{}", excerpt(item.name), suggestion(item.name, names)));
    }
  }

  /// `within` is absent for the argument of a call.
  void bind(Item& item, Scope scope, std::optional<Part> within) {
    if (item.kind == Item::Kind::text) return;
    identify(item);
    if (!read_.insert({item.kind, item.index}).second) {
      fail(item.at, excerpt(item.name) + " is read twice");
    }
    if (item.kind != Item::Kind::layer && (item.is_spaced || item.is_split || item.fill)) {
      fail(item.at, "only a board takes 'spaced', 'as chars' or 'or'");
    }
    if (item.kind == Item::Kind::size && (scope == Scope::one_query || within == Part::list)) {
      fail(item.at, "the size of the board cannot be read in 'queries' or 'list'");
    }
    if (item.kind == Item::Kind::layer || item.kind == Item::Kind::size) return;

    Variable& variable = description_.variables[item.index];
    variable.scope = scope;
    if (!within) return;
    if (variable.kind == Variable::Kind::point && item.kind == Item::Kind::variable) {
      fail(item.at,
           formatted("say which part of the point comes here, as in '{0}.row {0}.col'", item.name));
    }
    if (variable.length.has_value() != (within == Part::list)) {
      fail(item.at, formatted("{} {}", excerpt(item.name),
                              variable.length ? "is a list, so it is read in a 'list' block"
                                              : "is no list, so a 'list' block cannot read it"));
    }
  }

  void require_complete() const {
    using enum Item::Kind;
    for (std::size_t index = 0; index < description_.variables.size(); ++index) {
      const auto has = [&](Item::Kind kind) { return read_.contains({kind, index}); };
      if (has(variable) || has(chess) ||
          (has(row) && has(col) && has(floor) == description_.shape.has_floors())) {
        continue;
      }
      const Variable& missing = description_.variables[index];
      fail(missing.at,
           formatted("the input does not give {}{}",
                     missing.scope == Scope::unread ? "" : "each part of ", excerpt(missing.name)));
    }
    for (std::size_t index = 0; index < description_.layers.size(); ++index) {
      const Layer& each = description_.layers[index];
      if (each.domain && !read_.contains({layer, index})) {
        fail(each.at, "the input does not give " + excerpt(each.name));
      }
    }
    const Shape& shape = description_.shape;
    const bool shows_size = std::ranges::any_of(
        description_.layers, [](const Layer& each) { return each.domain.has_value(); });
    for (std::size_t axis = 0; axis < shape.sides.size(); ++axis) {
      const bool is_read = read_.contains({size, axis}) ||
                           (shape.is_square && axis < 2 && read_.contains({size, 1 - axis}));
      if (is_read || shape.fixed_side(axis) || (shows_size && (axis < 2 || description_.call))) {
        continue;
      }
      fail(shape.sides[axis].least.at,
           "the input does not give this size, and it is not one number");
    }
  }

  Description& description_;
  std::set<Piece> read_;
  bool has_queries_ = false;
};

}  // namespace

void bind_input(Description& description) { Binder(description).run(); }

}  // namespace gridproof::language
