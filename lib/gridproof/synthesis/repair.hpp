#pragma once

#include <span>

#include "gridproof/synthesis/reads.hpp"
#include "gridproof/synthesis/variables.hpp"

namespace gridproof::language {

/// Changes what a broken promise reads, at most `most_changes` times, until all of them hold.
/// `board` is absent where the cells hold nothing.
bool repair(Workbench& bench, VariableDraw& variables, const std::optional<Palette>& board,
            std::span<const Condition> conditions, int most_changes);

}  // namespace gridproof::language
