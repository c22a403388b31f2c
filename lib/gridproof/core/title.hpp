#pragma once

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/text_reader.hpp"

namespace gridproof {

/// Skips lines such as "Sample Input". They are no title unless numbers or squares follow: above a
/// bare board one might be a mistyped row.
void skip_title(TextReader& reader, const Alphabet& alphabet);

}  // namespace gridproof
