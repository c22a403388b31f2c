#pragma once

#include <optional>
#include <string>

#include "gridproof/language/description.hpp"

namespace gridproof::language {

/// Rules that use `time` promise that arriving earlier never hurts. This looks for a small input on
/// which the output changes once later arrivals count too, and gives a message that shows it.
std::optional<std::string> broken_time_promise(const Description& description);

}  // namespace gridproof::language
