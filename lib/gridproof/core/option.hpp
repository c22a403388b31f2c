#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gridproof {

/// Of the command line.
struct Option {
  std::string_view name;
  /// Empty for a switch.
  std::string_view value_name;
  std::string_view help;
};

/// The values given for each option; a switch has one empty value.
using OptionValues = std::map<std::string, std::vector<std::string>, std::less<>>;

}  // namespace gridproof
