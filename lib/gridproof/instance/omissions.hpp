#pragma once

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/text_reader.hpp"
#include "gridproof/language/description.hpp"

/// Tells whether the text leaves out the sizes or the rows of a board. Nothing here reads a word.
namespace gridproof::language {

/// Where a case is a line of sizes and a layer, that layer's item; else null.
const Item* lone_layer(const Description& description);
/// Whether the rows of `lone_layer`, which are written in `alphabet`, come next.
bool lone_rows_follow(const Description& description, const Alphabet& alphabet, TextReader& reader);

/// Whether something else comes where the rows of `layer`, which has an `or`, would be.
bool rows_are_absent(const Description& description, const Item& layer, const Alphabet& alphabet,
                     std::int32_t cols, TextReader& reader);

}  // namespace gridproof::language
