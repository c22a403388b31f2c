#pragma once

#include "grid/legend.hpp"
#include "grid/meaning.hpp"
#include "problem.hpp"

/// Turns the options of `grid` into the statements of a description.
namespace gridproof::grid {

/// Of the boards that `gen` and `verify` write. Throws a Refusal if the options allow none.
language::Description describe_written_boards(const Settings& settings, const Legend& legend);

OwnCase describe_board(GridCase item);

}  // namespace gridproof::grid
