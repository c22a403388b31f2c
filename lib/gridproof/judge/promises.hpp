#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridproof/core/problem.hpp"

namespace gridproof {

/// How a case breaks the judge's limits or promises, as "expected …, found …"; nothing if it keeps
/// them.
std::optional<std::string> broken_promise(const Problem& problem, const Case& item);

/// The judge's limits in words, one to an entry.
std::vector<std::string> describe_limits(const Problem& problem);

/// Puts the ends as reading the case back would: where the format pins them, and in reading order.
void settle_ends(const Problem& problem, Case& item);

/// Whether an end with this footing may stand on `symbol`.
bool can_stand(const Alphabet& alphabet, Footing footing, char symbol);

}  // namespace gridproof
