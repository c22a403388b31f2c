#include "gridproof/synthesis/traits.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"
#include "gridproof/model/operations.hpp"
#include "gridproof/synthesis/probe.hpp"
#include "gridproof/synthesis/variables.hpp"

namespace gridproof::language {
namespace {

const LayoutPart* find_block(const std::vector<LayoutPart>& parts,
                             const std::function<bool(const LayoutPart&)>& matches) {
  for (const LayoutPart& part : parts) {
    if (matches(part)) return &part;
    if (const LayoutPart* const inner = find_block(part.body, matches)) return inner;
  }
  return nullptr;
}

std::optional<std::size_t> counter_of(const LayoutPart* block) {
  if (block == nullptr || !block->count || block->count->op != Op::variable) return std::nullopt;
  return block->count->index;
}

/// No size is 0, and no place is below the origin.
bool may_start_with_its_end(const LayoutPart& block, Number origin) {
  if (!block.until || block.until->empty()) return false;
  const std::vector<Item>& first = block.body.front().items;
  if (first.empty() || !block.until->starts_with("0")) return true;
  const Item::Kind kind = first.front().kind;
  const bool is_place = kind == Item::Kind::row || kind == Item::Kind::col;
  return kind != Item::Kind::size && !(is_place && origin > 0);
}

/// The expressions of all the facts but the promises.
std::vector<const Expression*> limits_of(const Description& description) {
  std::vector<const Expression*> limits;
  const auto add = [&](const Optional& expression) {
    if (expression) limits.push_back(&*expression);
  };
  const auto add_bounds = [&](const Bounds& bounds) {
    limits.insert(limits.end(), {&bounds.least, &bounds.most});
  };
  const auto add_domain = [&](const Domain& domain) {
    domain.bounds ? add_bounds(*domain.bounds) : add(domain.choices);
  };
  std::ranges::for_each(description.shape.sides, add_bounds);
  for (const Layer& layer : description.layers) {
    if (layer.domain) add_domain(*layer.domain);
  }
  for (const Occurrence& occurrence : description.occurrences) add_domain(occurrence.times);
  for (const Variable& variable : description.variables) {
    if (variable.bounds) add_bounds(*variable.bounds);
    add(variable.length);
    add(variable.spelling);
  }
  add(description.border);
  return limits;
}

bool is_comparison(const Expression& expression) {
  using enum Builtin;
  return is_one_of(expression, {less, less_equal, greater, greater_equal});
}

class TraitsFinder {
 public:
  explicit TraitsFinder(Traits& traits)
      : traits_(traits),
        description_(traits.description),
        rules_(description_.searches.front()),
        bench_(traits, random_, most_probe_steps) {}

  void run() {
    read_layout();
    read_limits();
    bench_.instance.rows = bench_.instance.cols = probe_side;
    bench_.instance.floors = description_.shape.has_floors() ? 3 : 1;
    VariableDraw variables(bench_, false);
    variables.draw_numbers(true);
    variables.draw_numbers(false);
    for (std::size_t layer = 0; layer < description_.layers.size(); ++layer) {
      if (description_.layers[layer].domain) traits_.palettes[layer] = palette_of(bench_, layer);
    }
    find_ends();
    find_keys();
    find_cost_bound();
    probe_moves(bench_, variables, traits_);
    find_wall_list();
    if (traits_.breakable) find_most_breaks();
    for (const Condition& condition : traits_.conditions) read_promise(*condition.expression);
  }

 private:
  void read_layout() {
    const auto block = [&](LayoutPart::Kind kind) {
      return find_block(description_.layout,
                        [&](const LayoutPart& part) { return part.kind == kind; });
    };
    traits_.queries = block(LayoutPart::Kind::queries);
    traits_.query_count = counter_of(traits_.queries);
    traits_.case_count = counter_of(block(LayoutPart::Kind::cases));
    traits_.may_look_like_end =
        nullptr != find_block(description_.layout, [&](const LayoutPart& part) {
          return may_start_with_its_end(part, description_.origin);
        });
  }

  void read_limits() {
    const auto note_counts = [&](const Reads& reads) {
      traits_.facts_count_cases |=
          reads.case_number || std::ranges::any_of(reads.variables, [&](std::size_t variable) {
            return variable == traits_.case_count;
          });
    };
    for (const Condition& condition : traits_.conditions) note_counts(condition.reads);
    for (const Expression* const limit : limits_of(description_)) {
      note_counts(reads_of(description_, *limit));
      if (limit->span == Span::forever) traits_.constants.emplace(limit, bench_.evaluate(*limit));
    }
    const auto looks_at_cells = [&](const Expression& bound) {
      const Reads reads = reads_of(description_, bound);
      return reads.cells || reads.results;
    };
    for (std::size_t index = 0; index < description_.variables.size(); ++index) {
      const Variable& variable = description_.variables[index];
      const auto& bounds = variable.bounds;
      if (variable.scope == Scope::one_case &&
          (variable.kind == Variable::Kind::point ||
           (bounds && (looks_at_cells(bounds->least) || looks_at_cells(bounds->most))))) {
        traits_.drawn_after_cells.push_back(index);
      }
    }
  }

  [[nodiscard]] bool is_single_point(std::size_t variable) const {
    const Variable& declared = description_.variables[variable];
    return declared.kind == Variable::Kind::point && !declared.length;
  }

  [[nodiscard]] std::optional<Marker> marker_named(const Expression& expression) const {
    if (expression.op != Op::literal) return std::nullopt;
    const Value named = as_list(expression.value);
    for (const Marker& marker : traits_.board().markers) {
      if (named.items().find(marker.value)) return marker;
    }
    return std::nullopt;
  }

  [[nodiscard]] End end_at(const Place& place) const {
    if (!place.cells) return {};
    const Expression& cells = *place.cells;
    if (cells.op == Op::variable && is_single_point(cells.index)) return {.variable = cells.index};
    if (const auto marker = marker_named(cells)) return {marker};
    const Expression* const search = find_part(description_, cells, [&](const Expression& part) {
      return is_one_of(part, {Builtin::find, Builtin::find_all}) &&
             marker_named(part.operands.front());
    });
    if (search != nullptr) return {marker_named(search->operands.front())};
    const bool is_fixed = cells.span != Span::one_use &&
                          reads_of(description_, cells).only_sizes() &&
                          bench_.evaluate(cells).as<Point>() != nullptr;
    return {.fixed = is_fixed ? &cells : nullptr};
  }

  /// Where the main rules name no end, any other point or marker may well be one.
  [[nodiscard]] End spare_end(const End& other) const {
    for (std::size_t index = 0; index < description_.variables.size(); ++index) {
      if (is_single_point(index) && index != other.variable) return {.variable = index};
    }
    for (const Marker& marker : traits_.board().markers) {
      const bool is_taken = other.marker && other.marker->value == marker.value;
      if (!is_taken && !bench_.allowed(*marker.times).has(Number{0})) return {marker};
    }
    return {};
  }

  void find_ends() {
    End& start = traits_.start;
    End& goal = traits_.goal;
    if (!rules_.starts.empty()) start = end_at(rules_.starts.front().place);
    if (!rules_.goals.empty()) goal = end_at(rules_.goals.front());
    if (!start.is_free() && start.fixed == nullptr) start = spare_end(goal);
    if (!goal.is_free() && goal.fixed == nullptr) goal = spare_end(start);
    if (start.marker && goal.marker) keep_ends_apart();
    if (start.marker) {
      const Allowed times = bench_.allowed(*start.marker->times);
      traits_.allows_many_starts = !times.choices && times.most > std::max<Number>(times.least, 1);
    }
  }

  void keep_ends_apart() {
    traits_.ends_differ = true;
    traits_.least_cells = 2;
  }

  void find_keys() {
    const bool has_set = std::ranges::any_of(rules_.states, [](const Assignment& state) {
      const Expression& first = state.value;
      return first.op == Op::set || is_one_of(first, {Builtin::set}) ||
             (first.value.is_list() && first.value.items().is_set());
    });
    const std::string& symbols = description_.layers.front().symbols;
    for (const char symbol : symbols) {
      if (has_set && is_lower(symbol) && symbols.find(other_case(symbol)) != std::string::npos) {
        traits_.keys += symbol;
      }
    }
  }

  void find_cost_bound() {
    if (!rules_.within) return;
    const bool is_strict = is_one_of(*rules_.within, {Builtin::less, Builtin::greater});
    for (const std::size_t index : reads_of(description_, *rules_.within).variables) {
      const Variable& variable = description_.variables[index];
      if (variable.kind == Variable::Kind::number && !variable.length) {
        traits_.cost_bound = {index, is_strict ? 1 : 0};
      }
    }
  }

  void find_wall_list() {
    constexpr Number longest_drawn_side = 1000;
    const bool is_small = std::ranges::all_of(description_.shape.sides, [&](const Bounds& side) {
      return side.most.span == Span::forever && bench_.allowed(side).most <= longest_drawn_side;
    });
    if (description_.layers.front().domain || description_.shape.has_floors() || !is_small) return;
    for (const Place& wall : rules_.walls) {
      if (!wall.cells || wall.cells->op != Op::variable) continue;
      const Variable& list = description_.variables[wall.cells->index];
      if (list.kind == Variable::Kind::point && list.scope == Scope::one_case && list.length &&
          list.length->op == Op::variable) {
        traits_.wall_list = wall.cells->index;
        Palette& palette = traits_.palettes.front();
        palette.ground = {'.', '#'};
        palette.walls = {'#'};
        palette.allowed.choices = Value::list(palette.ground);
        palette.sort_ground();
      }
    }
  }

  void find_most_breaks() {
    const auto bounds_a_state = [](const Expression& part) {
      return is_comparison(part) && part.operands[0].span == Span::one_use &&
             part.operands[1].span < Span::one_query;
    };
    for (const MoveRule& move : rules_.moves) {
      const auto* const test =
          move.condition ? find_part(description_, *move.condition, bounds_a_state) : nullptr;
      if (test != nullptr &&
          (test->operands[1].op == Op::variable || test->operands[1].op == Op::literal)) {
        traits_.most_breaks = &test->operands[1];
      }
    }
  }

  void read_promise(const Expression& promise) {
    using enum Builtin;
    traits_.promises_route |=
        promise.op == Op::result && promise.index == 0 && promise.result->result == Result::found;
    if (!is_one_of(promise, {equal, not_equal, in, not_in})) return;
    const Expression& left = promise.operands[0];
    const Expression& right = promise.operands[1];
    const auto is_end = [&](const Expression& side) {
      return side.op == Op::variable &&
             (side.index == traits_.start.variable || side.index == traits_.goal.variable);
    };
    if (is_one_of(promise, {not_equal}) && is_end(left) && is_end(right)) keep_ends_apart();
    if (left.op != Op::cell || left.index != 0 || right.span != Span::forever) return;
    const Expression& place = left.operands.front();
    if (place.op != Op::variable && !reads_of(description_, place).only_sizes()) return;
    Footing footing{&place, as_list(bench_.evaluate(right)),
                    is_one_of(promise, {not_equal, not_in})};
    const std::vector<Value>& ground = traits_.board().ground;
    const auto plainest =
        std::ranges::find_if(ground, [&](const Value& value) { return footing.allows(value); });
    if (plainest == ground.end() || description_.layers.front().is_distinct) return;
    footing.plainest = *plainest;
    traits_.footings.push_back(std::move(footing));
  }

  Traits& traits_;
  const Description& description_;
  const Search& rules_;
  Random random_{{}};
  Workbench bench_;
};

}  // namespace

bool Footing::allows(const Value& value) const {
  return contains(listed, value) != excludes_listed;
}

Traits::Traits(const Description& described)
    : description(described),
      conditions(conditions_of(described)),
      palettes(described.layers.size()) {
  TraitsFinder(*this).run();
}

}  // namespace gridproof::language
