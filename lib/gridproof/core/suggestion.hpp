#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gridproof {

/// " Did you mean 'x'?" for the name nearest to `typed`; empty if none is near.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names,
                       std::string_view prefix = "");

}  // namespace gridproof
