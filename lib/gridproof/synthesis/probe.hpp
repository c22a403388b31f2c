#pragma once

#include "gridproof/synthesis/variables.hpp"

namespace gridproof::language {

/// The side of a board on which the moves from the middle have room.
inline constexpr int probe_side = 7;
inline constexpr std::uint64_t most_probe_steps = 1'000'000;

/// Learns the steps, and which cells are dear, solid or breakable, by asking the main rules for
/// their moves on a board full of each value. Rules may say those things in many ways, but cannot
/// hide them there. Requires a bench whose sides and numbers are set.
void probe_moves(Workbench& bench, VariableDraw& variables, Traits& traits);

}  // namespace gridproof::language
