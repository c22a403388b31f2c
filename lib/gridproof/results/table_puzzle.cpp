#include "gridproof/results/table_puzzle.hpp"

#include <algorithm>

#include "gridproof/core/octile.hpp"
#include "gridproof/results/table_waves.hpp"

namespace gridproof::language {
namespace {

class TablePuzzle final : public ModelPuzzle {
 public:
  TablePuzzle(Model& model, CellKinds kinds, std::shared_ptr<MoveTable> table)
      : ModelPuzzle(model), kinds_(std::move(kinds)), table_(std::move(table)) {
    table_->grow(model);
    shape_ = table_->shape(model, kinds_);
    properties_.moves = table_->offsets();
    properties_.lowest_cost = properties_.uniform_cost.value_or(0);
    if (shape_ == nullptr || !starts_plainly()) {
      shape_ = nullptr;
      return;
    }
    properties_.lowest_cost = shape_->lowest_cost;
    properties_.is_reversible = shape_->is_reversible && !properties_.is_layered;
    if (shape_->lowest_cost == shape_->highest_cost) properties_.uniform_cost = shape_->lowest_cost;
    if (scoring().objective == Objective::minimize_sum && shape_->lowest_cost >= 0) {
      properties_.is_monotone = true;
    }
  }

  [[nodiscard]] Node node(State state) const override {
    const auto [cell, layer] = place(state);
    return {instance_.point_of(cell), layer};
  }
  [[nodiscard]] gridproof::Place place(State state) const override {
    return {rules_->terrain().cell(rules_->tile_of(state)), rules_->layer_of(state)};
  }
  State state_of(Node node) override { return rules().state_of(node.state, tile_at(node.cell)); }
  bool is_free(Point cell) override {
    return instance_.contains(cell, properties_.extent.has_margin ? 1 : 0) &&
           rules().is_free(tile_at(cell));
  }
  void add_moves(State state, Cost /*time*/, Successors& moves) override {
    rules_->add_moves(state, moves);
  }

  bool is_goal(State state) override {
    const StateSet* const tiles = goal_tiles();
    return (tiles == nullptr || tiles->contains(rules_->tile_of(state))) &&
           (!has_goal_condition() || model_.is_goal(node(state)));
  }

  std::optional<Walkway> walkway() override {
    if (shape_ == nullptr || !shape_->is_walkway || properties_.is_octile ||
        (properties_.is_layered && has_goal_condition())) {
      return std::nullopt;
    }
    std::optional<Walkway> walkway(
        Walkway{Terrain(properties_.extent, table_->offsets(), budget().memory())});
    Terrain& terrain = walkway->terrain;
    walkway->is_bare = lay_or_give_up(model_, kinds_, shape_->legend, terrain);
    const std::vector<Transition>& starts = start_nodes();
    std::vector<State> tiles;
    for (const Transition& start : starts) {
      // A route may start on a cell that no move enters.
      if (!terrain.is_open(instance_.cell_of(start.target.cell))) return std::nullopt;
      tiles.push_back(terrain.index(instance_.cell_of(start.target.cell)));
    }
    walkway->ends = {StateSet(std::move(tiles)), open_goals(terrain)};
    walkway->entry_cost = starts.empty() ? 0 : starts.front().cost;
    const auto is_alike = [&](const Transition& start) {
      return start.cost == walkway->entry_cost;
    };
    if (scoring().objective == Objective::minimize_sum && std::ranges::all_of(starts, is_alike)) {
      walkway->is_priced = !shape_->prices.empty();
      if (instance_.floors == 1) walkway->turn_costs = shape_->turn_costs;
    }
    if (!shape_->prices.empty()) terrain.set_prices(shape_->prices);
    return walkway;
  }

  std::optional<Terrain> octile_map() override {
    if (!properties_.is_octile || properties_.is_layered || properties_.extent.has_margin ||
        shape_ == nullptr || shape_->lowest_cost != octile::straight) {
      return std::nullopt;
    }
    // Kinds that connect share a tile.
    CellKinds::Legend legend;
    legend.fill(Tile::wall);
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
      for (std::size_t other = kind + 1; other-- > 0;) {
        const MoveMask mask = table_->mask(table_->row(0, other) + kind, 0);
        if (mask != 0 && mask != MoveTable::unknown && !model_.is_wall(kinds_.example(other))) {
          legend[kind] = static_cast<Tile>(other);
        }
      }
    }
    Terrain terrain(properties_.extent, eight_moves(), budget().memory());
    lay_or_give_up(model_, kinds_, legend, terrain);
    return terrain;
  }

  std::optional<Outcome> fewest_moves(bool want_path) override {
    if (properties_.is_octile) return std::nullopt;
    return fewest_table_moves(
        rules(), start_states(*this), goal_tiles(), [this](State state) { return is_goal(state); },
        want_path);
  }

  bool flood_costs(CellValues& costs) override {
    const std::optional<Cost> entry = breadth_first_entry(*this);
    if (!entry || properties_.is_layered || properties_.is_octile) return false;
    language::flood_costs(rules(), start_states(*this), *entry, properties_.uniform_cost.value(),
                          costs);
    return true;
  }

  std::optional<std::vector<Number>> flood_regions(CellValues& numbers) override {
    if (!properties_.is_reversible || properties_.is_octile) return std::nullopt;
    return language::flood_regions(rules(), numbers);
  }

 private:
  /// The kernels of a walkway have terrains of their own, so this one is laid only if it is needed.
  TabledRules& rules() {
    return rules_ ? *rules_ : rules_.emplace(model_, kinds_, *table_, properties_.extent);
  }
  TileIndex tile_at(Point cell) { return rules().terrain().index(instance_.cell_of(cell)); }

  [[nodiscard]] bool starts_plainly() const {
    return std::ranges::all_of(model_.search().starts, [](const Start& start) {
      return start.effects.assignments.empty();
    });
  }
  bool has_goal_condition() {
    return goal_cells() == nullptr ||
           std::ranges::any_of(model_.search().goals,
                               [](const Place& goal) { return goal.condition.has_value(); });
  }

  /// Null if a goal may lie anywhere.
  const StateSet* goal_tiles() {
    if (goal_tiles_) return &*goal_tiles_;
    const std::vector<Cell>* const cells = goal_cells();
    if (cells == nullptr) return nullptr;
    std::vector<State> tiles;
    tiles.reserve(cells->size());
    for (const Cell cell : *cells) tiles.push_back(rules().terrain().index(cell));
    return &goal_tiles_.emplace(std::move(tiles));
  }

  StateSet open_goals(const Terrain& terrain) {
    const bool must_ask = has_goal_condition();
    std::vector<State> tiles;
    const auto add = [&](Point point) {
      const Cell cell = instance_.cell_of(point);
      if (terrain.is_open(cell) && (!must_ask || model_.is_goal({point}))) {
        tiles.push_back(terrain.index(cell));
      }
    };
    if (const std::vector<Cell>* const cells = goal_cells()) {
      for (const Cell cell : *cells) add(instance_.point_of(cell));
    } else {
      model_.evaluator().for_each_cell(properties_.extent.has_margin ? 1 : 0, std::cref(add));
    }
    return StateSet(std::move(tiles));
  }

  CellKinds kinds_;
  std::shared_ptr<MoveTable> table_;
  const TableShape* shape_ = nullptr;
  std::optional<TabledRules> rules_;
  std::optional<StateSet> goal_tiles_;
};

/// A store points into its search, so the key is what lives no longer than that.
using Stores = std::vector<std::pair<std::weak_ptr<const Profile>, std::shared_ptr<TableStore>>>;

Stores& stores_of_thread() {
  thread_local Stores stores;
  return stores;
}

}  // namespace

std::shared_ptr<TableStore> table_store(const Search& search) {
  const auto make = [&] {
    return std::make_shared<TableStore>(
        TableStore{search.states.empty() ? nullptr : std::make_shared<StateNumbers>()});
  };
  if (!search.profile->moves.is_constant) return make();
  Stores& stores = stores_of_thread();
  for (const auto& [profile, store] : stores) {
    if (!profile.owner_before(search.profile) && !search.profile.owner_before(profile)) {
      return store;
    }
  }
  std::erase_if(stores, [](const auto& entry) { return entry.first.expired(); });
  return stores.emplace_back(search.profile, make()).second;
}

void drop_table_store(const Search& search) {
  std::erase_if(stores_of_thread(),
                [&](const auto& entry) { return entry.first.lock() == search.profile; });
}

std::unique_ptr<ModelPuzzle> table_puzzle(Model& model, TableStore& store) {
  const Instance& instance = model.evaluator().instance();
  // With both, two points could be the same cell of a terrain.
  if ((model.margin() && instance.floors > 1) || instance.cell_count() > max_cells) return nullptr;
  std::optional<CellKinds> kinds = CellKinds::of(model);
  if (!kinds) return nullptr;
  if (!store.table || !store.table->suits(*kinds)) {
    store.table = std::make_shared<MoveTable>(model, *kinds);
  }
  if (!Terrain::can_hold(extent_of(model), store.table->offsets())) return nullptr;
  return std::make_unique<TablePuzzle>(model, std::move(*kinds), store.table);
}

}  // namespace gridproof::language
