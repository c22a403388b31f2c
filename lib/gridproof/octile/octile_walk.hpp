#pragma once

#include "gridproof/core/octile.hpp"
#include "gridproof/rules/walk.hpp"

namespace gridproof {

/// Eight moves, of which a diagonal costs √2 and cuts no corner. A move joins only equal tiles, so
/// that land and water stay apart.
class OctileWalk : public Walk<8> {
 public:
  using Walk::Walk;

  [[nodiscard]] MoveMask moves(State state) const {
    const Tile here = terrain().tiles()[state];
    return octile::without_cut_corners(moves_onto(state, [&](Tile tile) { return tile == here; }));
  }
  [[nodiscard]] Step step(State state, unsigned move) const {
    const bool is_diagonal = (octile::diagonal_moves >> move & 1U) != 0;
    return {Walk::step(state, move).target, is_diagonal ? octile::diagonal : octile::straight};
  }
};

}  // namespace gridproof
