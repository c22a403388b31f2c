#pragma once

#include "gridproof/core/octile.hpp"
#include "gridproof/rules/walk.hpp"

namespace gridproof {

/// Whether a route on `from` may be on `to` too: land connects to land and water to water.
inline bool connects(const Terrain& terrain, Tile from, Tile to) {
  return !is_closed(to) && terrain.ground(from).water == terrain.ground(to).water;
}

/// A walk on which, if the ruleset asks for it, a diagonal costs √2 and needs both cells beside it,
/// or each cell has a price of its own.
class OctileWalk : public Walk<> {
 public:
  explicit OctileWalk(const Terrain& terrain)
      : Walk(terrain), prices_(terrain.prices()), is_used_(terrain.rules().octile) {}

  [[nodiscard]] MoveMask moves(State state) const {
    if (!is_used_) return Walk::moves(state);
    const Tile here = terrain().tiles()[state];
    MoveMask mask = moves_onto(state, [&](Tile tile) { return connects(terrain(), here, tile); });
    for (const auto [straight, beside] : flanks) {
      if ((mask & straight) == 0) mask &= ~beside;
    }
    return mask;
  }
  [[nodiscard]] Step step(State state, unsigned move) const {
    const auto [target, price] = Walk::step(state, move);
    if (!is_used_) return {target, prices_ != nullptr ? prices_[target] : price};
    return {target, price * ((diagonals >> move & 1U) != 0 ? octile::diagonal : octile::straight)};
  }

 private:
  struct Flank {
    MoveMask straight;
    MoveMask diagonals;
  };
  // Bits follow `eight_moves()`: 0 1 2 above, 3 4 beside, 5 6 7 below.
  static constexpr MoveMask diagonals = 0b101'00'101;
  static constexpr std::array<Flank, 4> flanks{{{0b000'00'010, 0b000'00'101},
                                                {0b000'01'000, 0b001'00'001},
                                                {0b000'10'000, 0b100'00'100},
                                                {0b010'00'000, 0b101'00'000}}};
  const Weight* prices_;
  bool is_used_;
};

}  // namespace gridproof
