#pragma once

#include <span>
#include <string>

#include "gridproof/instance/instance.hpp"
#include "gridproof/language/description.hpp"

namespace gridproof::language {

/// The text that the judge would write for these cases. A number that counts cases, queries or the
/// items of a list is written as their true count, whatever its value.
std::string write_input(const Description& description, std::span<const Instance> input);

}  // namespace gridproof::language
