#pragma once

#include "gridproof/synthesis/breach.hpp"
#include "gridproof/synthesis/variables.hpp"

namespace gridproof::language {

/// Changes what a broken promise reads, at most `most_changes` times, until all of them hold.
/// Gives what is still broken then.
std::optional<Breach> repair(Workbench& bench, VariableDraw& variables, int most_changes);

}  // namespace gridproof::language
