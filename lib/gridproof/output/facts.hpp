#pragma once

#include "gridproof/instance/read_input.hpp"
#include "gridproof/results/solution.hpp"

/// Holds an input against what its description promises.
namespace gridproof::language {

/// A Domain, with its expressions worked out.
struct Allowed {
  Number least = 0;
  Number most = 0;
  std::optional<Value> choices = {};

  [[nodiscard]] bool has(const Value& value) const;
  [[nodiscard]] std::string name() const;
};

/// Throws an InputError at the first thing in a case that the judge would not write.
void require_facts(Solution& solution, const TextReader& reader);
/// The same, but for the `promise` statements.
void require_limits(Solution& solution, const TextReader& reader);

/// Throws an InputError unless each `occurs` of one number holds. The rules may rely on those, so
/// they hold for every command.
void require_counts(Solution& solution, const TextReader& reader);

/// Reads an input, and throws an InputError at the first thing that the judge would not write.
/// Gives the number of cases.
std::int64_t count_valid_cases(const Description& description, TextReader& reader);

}  // namespace gridproof::language
