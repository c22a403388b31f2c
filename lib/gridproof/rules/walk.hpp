#pragma once

#include <array>
#include <cstddef>

#include "gridproof/rules/terrain.hpp"

namespace gridproof {

/// The plainest rules: take any move that lands on an open cell, and pay that
/// cell's price. A state is a tile index.
///
/// A `MoveCount` other than 0 lets the compiler unroll the moves. A backward walk takes each move
/// in reverse.
template <unsigned MoveCount = 0, Side side = Side::forward>
class Walk {
 public:
  explicit Walk(const Terrain& terrain)
      : terrain_(&terrain), tiles_(terrain.tiles()), move_count_(terrain.moves().size()) {
    for (unsigned move = 0; move < move_count(); ++move) {
      offsets_[move] = side == Side::forward ? terrain.offset(move) : -terrain.offset(move);
    }
  }

  [[nodiscard]] std::size_t state_count() const { return terrain_->tile_count(); }
  [[nodiscard]] MoveMask moves(State state) const {
    return moves_onto(state, [](Tile tile) { return !is_closed(tile, side); });
  }
  [[nodiscard]] Step step(State state, unsigned move) const {
    const auto target = static_cast<State>(state + offsets_[move]);
    return {target, terrain_->price(tiles_[target])};
  }
  [[nodiscard]] Place place(State state) const { return {terrain_->cell(state)}; }

  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
  /// The state from which `move` led to `state`.
  [[nodiscard]] State before(State state, unsigned move) const {
    return static_cast<State>(state - offsets_[move]);
  }

  /// The moves whose tile `accept` takes, found without a branch.
  template <class Accept>
  [[nodiscard]] MoveMask moves_onto(State state, Accept accept) const {
    const Tile* const here = tiles_ + state;
    MoveMask mask = 0;
    for (unsigned move = 0; move < move_count(); ++move) {
      mask |= static_cast<MoveMask>(accept(here[offsets_[move]])) << move;
    }
    return mask;
  }

 private:
  [[nodiscard]] std::size_t move_count() const { return MoveCount == 0 ? move_count_ : MoveCount; }

  const Terrain* terrain_;
  const Tile* tiles_;
  std::size_t move_count_;
  std::array<std::ptrdiff_t, MoveCount == 0 ? max_moves : MoveCount> offsets_{};
};

/// A walk that offers every move, even onto a wall, to a search whose marks refuse walls anyway.
/// The loop over its edges has a fixed length, and so is never mispredicted.
template <unsigned MoveCount, Side side>
class BlindWalk : public Walk<MoveCount, side> {
 public:
  using Walk<MoveCount, side>::Walk;

  [[nodiscard]] MoveMask moves(State state) const {
    return this->moves_onto(state, [](Tile /*tile*/) { return true; });
  }
};

}  // namespace gridproof
