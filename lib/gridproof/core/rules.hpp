#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>

#include "gridproof/core/cell.hpp"

namespace gridproof {

/// A position in a puzzle, numbered from 0.
using State = std::uint32_t;
/// Bit k is set when move k is legal.
using MoveMask = std::uint32_t;

/// Where a move leads and what it costs.
struct Step {
  State target = 0;
  Weight weight = 0;
};

/// A state as people see it. The layer tells apart the states of one cell.
struct Place {
  Cell cell;
  std::uint32_t layer = 0;

  friend auto operator<=>(const Place&, const Place&) = default;
};

/// All that the graphs need to know of a puzzle. `step` is called with legal moves only.
template <class R>
concept Rules = requires(const R& rules, State state, unsigned move) {
  { rules.state_count() } -> std::convertible_to<std::size_t>;
  { rules.moves(state) } -> std::same_as<MoveMask>;
  { rules.step(state, move) } -> std::same_as<Step>;
  { rules.place(state) } -> std::same_as<Place>;
};

}  // namespace gridproof
