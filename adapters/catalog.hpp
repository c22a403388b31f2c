#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem.hpp"

/// The descriptions of adapters/catalog, which are built into the program.
namespace gridproof {

/// By judge.
std::vector<std::string_view> catalog_names();
/// By its name or an alias, in any letter case. Under an alias it has that judge's limits.
std::optional<Problem> find_problem(std::string_view name);

/// Throws a DescriptionError at its first fault.
language::Description read_description_file(const std::string& path);

}  // namespace gridproof
