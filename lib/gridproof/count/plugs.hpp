#pragma once

#include <cstdint>

namespace gridproof {

/// What crosses one edge of the frontier. The pieces of route above the frontier cannot cross, so
/// their ends pair up like brackets.
enum class Plug : std::uint8_t { none, opening, closing, to_terminal };

/// A frontier, two bits a plug. It is kept rotated so that the lowest two plugs enter the current
/// cell, from the left and from above. The plugs to their right follow, then those to their left.
using Frontier = std::uint64_t;

constexpr Plug plug_at(Frontier frontier, unsigned place) {
  return static_cast<Plug>(frontier >> (2 * place) & 3U);
}

constexpr Frontier with_plug(Frontier frontier, unsigned place, Plug plug) {
  return (frontier & ~(Frontier{3} << (2 * place))) | Frontier{static_cast<std::uint8_t>(plug)}
                                                          << (2 * place);
}

/// The place of the bracket that pairs with `bracket`, which enters the current cell and whose
/// partner does not.
constexpr unsigned partner(Frontier frontier, unsigned plug_count, Plug bracket) {
  const bool rightward = bracket == Plug::opening;
  const Plug mate = rightward ? Plug::closing : Plug::opening;
  int depth = 1;
  for (unsigned place = rightward ? 2 : plug_count - 1;; rightward ? ++place : --place) {
    const Plug plug = plug_at(frontier, place);
    depth += static_cast<int>(plug == bracket) - static_cast<int>(plug == mate);
    if (depth == 0) return place;
  }
}

}  // namespace gridproof
