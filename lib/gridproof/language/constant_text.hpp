#pragma once

#include <optional>
#include <string>

#include "gridproof/language/description.hpp"

namespace gridproof::language {

/// The characters of texts that are joined by `+` or listed, if that is all that `expression` does.
/// Its names must be resolved.
std::optional<std::string> constant_text(const Description& description,
                                         const Expression& expression);

}  // namespace gridproof::language
