#pragma once

#include <array>

#include "gridproof/results/move_table.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof::language {

/// Lays out a board by `CellKinds::lay`. Throws TableOutgrown if the rule of a wall fails, as only
/// the model can say whether a route would come near that cell.
bool lay_or_give_up(Model& model, const CellKinds& kinds, const CellKinds::Legend& legend,
                    Terrain& terrain);

/// A table, with a terrain on which each tile is the kind of its cell. A state is the number of the
/// model's state, followed by the bits of a tile's index.
class TabledRules {
 public:
  /// All must outlive it.
  TabledRules(Model& model, const CellKinds& kinds, MoveTable& table, Extent extent);

  [[nodiscard]] Model& model() const { return model_; }
  [[nodiscard]] const MoveTable& table() const { return table_; }
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] unsigned tile_bits() const { return tile_bits_; }

  [[nodiscard]] TileIndex tile_of(State state) const { return state & tile_mask_; }
  [[nodiscard]] std::uint32_t layer_of(State state) const {
    return static_cast<std::uint32_t>(std::uint64_t{state} >> tile_bits_);
  }
  [[nodiscard]] bool is_free(TileIndex tile) const { return kind_at(tile) != kinds_.size(); }
  /// For a state that the model has numbered.
  State state_of(std::uint32_t layer, TileIndex tile);

  void add_moves(State state, Successors& moves);
  /// Fills the table for all the moves from `state`.
  void fill_around(State state);

 private:
  [[nodiscard]] State join(std::uint32_t layer, TileIndex tile) const {
    return static_cast<State>(std::uint64_t{layer} << tile_bits_ | tile);
  }
  [[nodiscard]] std::size_t kind_at(std::ptrdiff_t tile) const {
    return static_cast<std::size_t>(terrain_.tiles()[tile]);
  }
  [[nodiscard]] MoveMask legal_slots(std::size_t row, TileIndex tile) const;
  void require_room() const;

  Model& model_;
  const CellKinds& kinds_;
  MoveTable& table_;
  Terrain terrain_;
  Holding held_;
  unsigned tile_bits_;
  State tile_mask_;
};

}  // namespace gridproof::language
