#include "gridproof/results/tabled_rules.hpp"

#include <bit>

#include "gridproof/core/octile.hpp"

namespace gridproof::language {

bool lay_or_give_up(Model& model, const CellKinds& kinds, const CellKinds::Legend& legend,
                    Terrain& terrain) try {
  const bool is_bare = kinds.lay(model, legend, terrain);
  model.budget().spend(is_bare ? 0 : terrain.tile_count() / 16);
  return is_bare;
} catch (const DescriptionError&) {
  throw TableOutgrown{};
}

TabledRules::TabledRules(Model& model, const CellKinds& kinds, MoveTable& table, Extent extent)
    : model_(model),
      kinds_(kinds),
      table_(table),
      terrain_(extent, table.offsets(), model.budget().memory(), static_cast<Tile>(kinds.size())),
      held_(model.budget()),
      tile_bits_(static_cast<unsigned>(std::bit_width(terrain_.tile_count()))),
      tile_mask_(static_cast<State>((std::uint64_t{1} << tile_bits_) - 1)) {
  held_.add(terrain_.tile_count(), "the board");
  CellKinds::Legend legend;
  for (std::size_t kind = 0; kind <= kinds.size(); ++kind) legend[kind] = static_cast<Tile>(kind);
  lay_or_give_up(model, kinds, legend, terrain_);
}

void TabledRules::require_room() const {
  if (std::uint64_t{table_.state_count()} << tile_bits_ > std::uint64_t{1} << 32U) {
    throw TableOutgrown{};
  }
}

State TabledRules::state_of(std::uint32_t layer, TileIndex tile) {
  if (layer >= table_.state_count()) table_.grow(model_);
  require_room();
  return join(layer, tile);
}

void TabledRules::fill_around(State state) {
  const TileIndex tile = tile_of(state);
  for (std::size_t offset = 0; offset < table_.offsets().size(); ++offset) {
    table_.fill(model_, kinds_, layer_of(state), kind_at(tile),
                kind_at(tile + terrain_.offset(offset)));
  }
  require_room();
}

MoveMask TabledRules::legal_slots(std::size_t row, TileIndex tile) const {
  MoveMask mask = 0;
  for (std::size_t offset = 0; offset < table_.offsets().size(); ++offset) {
    mask |= table_.mask(row + kind_at(tile + terrain_.offset(offset)), offset);
  }
  return mask;
}

void TabledRules::add_moves(State state, Successors& moves) {
  model_.budget().spend(2);
  const TileIndex tile = tile_of(state);
  const std::size_t row = table_.row(layer_of(state), kind_at(tile));
  MoveMask mask = legal_slots(row, tile);
  if ((mask & MoveTable::unknown) != 0) [[unlikely]] {
    fill_around(state);
    mask = legal_slots(row, tile);
  }
  if (model_.search().is_octile) mask = octile::without_cut_corners(mask);
  for (; mask != 0; mask &= mask - 1) {
    const auto slot = static_cast<unsigned>(std::countr_zero(mask));
    const std::size_t offset = table_.slots()[slot].offset;
    const auto there = static_cast<TileIndex>(tile + terrain_.offset(offset));
    const std::size_t entry = row + kind_at(there);
    moves.emplace_back(join(table_.next_state(entry, slot), there), table_.offsets()[offset],
                       table_.cost(entry, slot));
  }
}

}  // namespace gridproof::language
