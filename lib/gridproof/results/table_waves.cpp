#include "gridproof/results/table_waves.hpp"

#include "gridproof/model/arithmetic.hpp"
#include "gridproof/search/breadth_first.hpp"

namespace gridproof::language {
namespace {

struct ChoiceFound {};

/// A table without choices as `Rules`. Every offset is a move, and an illegal one leads back to its
/// own state, so that the loop over the edges is never mispredicted. They have no weights.
template <unsigned OffsetCount>
class BlindLookup {
 public:
  explicit BlindLookup(TabledRules& rules)
      : rules_(&rules),
        successors_(rules.table().sole_successors()),
        tiles_(rules.terrain().tiles()),
        count_(static_cast<unsigned>(rules.table().offsets().size())),
        tile_bits_(rules.tile_bits()),
        tile_mask_(rules.tile_of(~State{0})),
        state_stride_(static_cast<std::uint32_t>(rules.table().row(1, 0))),
        here_stride_(static_cast<std::uint32_t>(rules.table().row(0, 1))) {
    for (unsigned offset = 0; offset < count(); ++offset) {
      steps_[offset] = static_cast<TileIndex>(rules.terrain().offset(offset));
    }
  }

  [[nodiscard]] static std::size_t state_count() { return std::size_t{1} << 32U; }
  [[nodiscard]] MoveMask moves(State state) const {
    if (!look_up(state)) [[unlikely]] {
      rules_->fill_around(state);
      if (rules_->table().has_choices()) throw ChoiceFound{};
      successors_ = rules_->table().sole_successors();
      look_up(state);
    }
    return (MoveMask{1} << count()) - 1;
  }
  /// Of the state whose moves were last asked for.
  [[nodiscard]] Step step(State /*state*/, unsigned offset) const { return {targets_[offset]}; }
  [[nodiscard]] gridproof::Place place(State state) const {
    return {rules_->terrain().cell(state & tile_mask_), rules_->layer_of(state)};
  }

 private:
  [[nodiscard]] unsigned count() const { return OffsetCount == 0 ? count_ : OffsetCount; }

  bool look_up(State state) const {
    const TileIndex tile = state & tile_mask_;
    const std::uint64_t row = (std::uint64_t{state} >> tile_bits_) * state_stride_ +
                              static_cast<std::uint64_t>(tiles_[tile]) * here_stride_;
    std::uint32_t all = 0;
    for (unsigned offset = 0; offset < count(); ++offset) {
      const TileIndex there = tile + steps_[offset];
      const std::uint32_t next =
          successors_[(row + static_cast<std::uint64_t>(tiles_[there])) * count() + offset];
      all |= next;
      const State target = static_cast<State>(std::uint64_t{next} << tile_bits_) | there;
      targets_[offset] = state ^ ((state ^ target) & all_bits_if(next < MoveTable::illegal));
    }
    return (all & MoveTable::unfilled) == 0;
  }

  TabledRules* rules_;
  mutable const std::uint32_t* successors_;
  const Tile* tiles_;
  unsigned count_;
  unsigned tile_bits_;
  State tile_mask_;
  std::uint32_t state_stride_;
  std::uint32_t here_stride_;
  std::array<TileIndex, OffsetCount == 0 ? max_moves : OffsetCount> steps_{};
  mutable std::array<State, OffsetCount == 0 ? max_moves : OffsetCount> targets_{};
};

/// Calls `search` with the graph of the rules. For four offsets its loop is unrolled.
template <class Search>
auto on_lookup_graph(TabledRules& rules, Search search) {
  return rules.table().offsets().size() == 4 ? search(LazyGraph(BlindLookup<4>(rules)))
                                             : search(LazyGraph(BlindLookup<0>(rules)));
}

/// Marks each tile with the label of the moment.
class LabelMarks : public ParentLinks {
 public:
  explicit LabelMarks(const TabledRules& rules)
      : held_(rules.model().budget()), labels_(checked_size(rules)) {}

  bool claim(State tile, Link /*parent*/) {
    std::uint32_t& known = labels_[tile];
    const bool is_new = known == 0;
    known |= label & all_bits_if(is_new);
    return is_new;
  }

  /// Gives each marked cell the value of its label.
  template <class ValueOf>
  void copy(const TabledRules& rules, CellValues& values, ValueOf value_of) const {
    const Instance& instance = rules.model().evaluator().instance();
    instance.for_each_cell(rules.terrain().extent().has_margin ? 1 : 0, [&](Point cell) {
      const std::uint32_t mark = labels_[rules.terrain().index(instance.cell_of(cell))];
      if (mark != 0) values.set(cell, value_of(mark - 1));
    });
  }

  /// From 1.
  std::uint32_t label = 1;

 private:
  std::size_t checked_size(const TabledRules& rules) {
    const std::size_t tiles = rules.terrain().tile_count();
    held_.budget().spend(tiles / 2);
    held_.add(tiles * sizeof(std::uint32_t), "the search");
    return tiles;
  }

  Holding held_;
  ZeroedArray<std::uint32_t> labels_;
};

constexpr auto nothing_sought = [](State /*state*/) { return false; };

}  // namespace

std::optional<Outcome> fewest_table_moves(TabledRules& rules, std::span<const State> starts,
                                          const StateSet* goal_tiles,
                                          const std::function<bool(State)>& is_goal,
                                          bool want_path) try {
  if (rules.table().has_choices()) return std::nullopt;
  const std::pair<State, State> hull =
      goal_tiles != nullptr ? goal_tiles->hull() : std::pair(State{0}, ~State{0});
  const auto is_sought = [&is_goal, mask = rules.tile_of(~State{0}), hull](State state) {
    return (state & mask) - hull.first < hull.second && is_goal(state);
  };
  Budget& budget = rules.model().budget();
  return on_lookup_graph(rules, [&](const auto& graph) {
    if (want_path) {
      ParentMarks marks{PagedArray<State>(budget, 1)};
      return breadth_first(graph, marks, starts, is_sought, true);
    }
    VisitMarks marks(budget);
    return breadth_first(graph, marks, starts, is_sought, false);
  });
} catch (const ChoiceFound&) {
  return std::nullopt;
}

void flood_costs(TabledRules& rules, std::span<const State> starts, Cost entry, Cost price,
                 CellValues& costs) {
  LabelMarks marks(rules);
  on_lookup_graph(rules, [&](const auto& graph) {
    Unobserved unobserved;
    Wave wave(graph, marks, unobserved, Side::forward);
    for (const State start : starts) wave.add_source(start);
    while (++marks.label, wave.frontier() > 0) wave.advance(nothing_sought);
  });
  marks.copy(rules, costs,
             [&](Cost depth) { return plus(entry, price == 1 ? depth : times(depth, price)); });
}

std::vector<Number> flood_regions(TabledRules& rules, CellValues& numbers) {
  LabelMarks marks(rules);
  std::vector<Number> sizes;
  on_lookup_graph(rules, [&](const auto& graph) {
    Unobserved unobserved;
    Wave wave(graph, marks, unobserved, Side::forward);
    // Tiles are in reading order.
    for (TileIndex tile = 0; tile < rules.terrain().tile_count(); ++tile) {
      if (rules.is_free(tile)) wave.add_source(tile);
      if (wave.frontier() == 0) continue;
      const std::uint64_t before = wave.explored();
      while (wave.frontier() > 0) wave.advance(nothing_sought);
      sizes.push_back(static_cast<Number>(wave.explored() - before));
      ++marks.label;
    }
  });
  marks.copy(rules, numbers, [](Number region) { return region; });
  return sizes;
}

}  // namespace gridproof::language
