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
/// The same, however the text was laid out.
void require_values(Solution& solution, const TextReader& reader);
/// Whether a case keeps all the facts but the `promise` statements.
bool keeps_limits(Solution& solution);

/// Throws an InputError unless each `occurs` of one number holds. The rules may rely on those, so
/// they hold for every command.
void require_counts(Solution& solution, const TextReader& reader);

/// Reads an input, and throws an InputError at the first thing that the judge would not write.
/// Gives the number of cases.
std::int64_t count_valid_cases(const Description& description, TextReader& reader);

/// What to say when a description fails on `input`, which keeps its facts.
std::string failure_on_valid_input(const DescriptionError& error, std::string_view input);

}  // namespace gridproof::language
