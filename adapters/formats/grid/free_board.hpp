#pragma once

#include "gridproof/core/board.hpp"
#include "gridproof/core/text_reader.hpp"

namespace gridproof::formats {

/// Reads the rest of the text as a rectangle of any ASCII characters, with or without a size line.
/// Spaces are cells, unless they stand between every two cells.
Board read_free_board(TextReader& reader);

}  // namespace gridproof::formats
