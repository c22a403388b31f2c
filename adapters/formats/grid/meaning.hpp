#pragma once

#include "formats/grid/outline.hpp"
#include "gridproof/core/case.hpp"

namespace gridproof::formats {

/// The symbol that `gen` writes for open ground, and that stands in for any other.
char open_symbol(const Ruleset& rules);

/// Gives each cell within `outline` its meaning, and finds the ends. A cell that is no ASCII
/// character gets one as a stand-in. Refuses a cell that nothing explains.
Case make_grid_case(const Passage& passage, const CellTable& table, const Outline& outline,
                    const Legend& legend, const Ruleset& rules);

/// The cells that `choice` names on a board of ASCII symbols.
std::vector<Cell> locate_on_map(const TextReader& reader, Position where, const Board& board,
                                const EndChoice& choice);

}  // namespace gridproof::formats
