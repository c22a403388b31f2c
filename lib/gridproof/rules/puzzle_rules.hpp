#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "gridproof/rules/layers.hpp"
#include "gridproof/rules/octile_walk.hpp"

namespace gridproof {

/// The rules of any ruleset. Searches that must be fast use only the pieces they need.
using PuzzleRules = WithHeading<WithKeys<WithBreaks<OctileWalk>>>;
static_assert(Rules<PuzzleRules>);

/// The dearest single move.
Weight highest_weight(const Terrain& terrain);

/// What a layer remembers.
struct LayerMeaning {
  /// The move that led here, under a turn cost.
  std::optional<Move> heading = {};
  /// The keys held, in the order of the alphabet.
  std::string keys = {};
  int walls_broken = 0;
};
LayerMeaning explain_layer(const PuzzleRules& rules, std::uint32_t layer);

/// A route followed on the rules, as far as they allow.
struct Replay {
  /// How many of its cells were reached.
  std::size_t legal_cells = 0;
  Cost cost = 0;
};
/// Follows `route` from its first cell, which must be on the board.
Replay replay(const PuzzleRules& rules, std::span<const Cell> route);

}  // namespace gridproof
