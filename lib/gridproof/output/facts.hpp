#pragma once

#include "gridproof/instance/read_input.hpp"
#include "gridproof/results/solution.hpp"

/// Holds an input against what its description promises.
namespace gridproof::language {

/// Throws an InputError unless each `occurs` of one number holds. The rules may rely on those, so
/// they hold for every command.
void require_counts(Solution& solution, const TextReader& reader);

/// Reads an input, and throws an InputError at the first thing that the judge would not write.
/// Gives the number of cases.
std::int64_t count_valid_cases(const Description& description, TextReader& reader);

}  // namespace gridproof::language
