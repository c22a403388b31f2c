#pragma once

#include <span>

#include "gridproof/language/description.hpp"

/// What can be told from a layout before any text is read.
namespace gridproof::language {

using LayoutParts = std::span<const LayoutPart>;

inline bool is_layer_line(const LayoutPart& part) {
  return part.kind == LayoutPart::Kind::line && part.items.front().kind == Item::Kind::layer;
}

/// The first line of `parts`, within whichever blocks.
const LayoutPart& first_line(LayoutParts parts);
/// The body of `cases`, or else the whole layout.
LayoutParts case_layout(const Description& description);
/// Whether a side may differ from the one number that the description allows: the text states it,
/// or it is that of a list in a call.
bool gives_side(const Description& description, std::size_t axis);
/// Whether an input may start with a word, which a title could not be told from.
bool may_start_with_word(const Description& description);
/// Whether an input says how many rows the board has, and nothing else in it can look like one.
bool rows_stand_out(const Description& description);
/// The block among `parts` that `variable` counts, if there is one.
const LayoutPart* block_counted_by(LayoutParts parts, std::size_t variable);

}  // namespace gridproof::language
