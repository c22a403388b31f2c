#pragma once

#include <map>
#include <string_view>

#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// `True`, `inf`, `digits`, `up`, `four` and the like, by name.
std::map<std::string_view, Value> make_constants();

/// The offsets of at most `reach` rows and columns that `keeps`, in reading order and without
/// `stay`.
Value offsets_within(Number reach, bool (*keeps)(int rows, int cols));

}  // namespace gridproof::language
