#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridproof/core/cell.hpp"
#include "gridproof/core/tally.hpp"
#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// Whether an input may hold `number`. The extremes stand for `inf` and `-inf`.
constexpr bool is_readable(Number number) { return number > -infinity && number < infinity; }

/// Reads a board of numbers, spaced out, CSV or a list, into `numbers`, and counts them in
/// `tallies`. Without a `size` it runs to a blank line or the end.
Size read_number_rows(TextReader& reader, std::optional<Size> size, std::span<Tally> tallies,
                      std::vector<Number>& numbers);

}  // namespace gridproof::language
