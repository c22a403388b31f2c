#include "gridproof/core/suggestion.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at <= to.size(); ++at) {
      const std::size_t replaced =
          diagonal + (letter == to[at - 1] || other_case(letter) == to[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion(std::string_view typed, std::span<const std::string_view> names,
                       std::string_view prefix) {
  const auto distance = [&](std::string_view name) {
    return typed.size() > 2 && name.starts_with(typed) ? 1 : edit_distance(typed, name);
  };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  if (nearest == names.end() || distance(*nearest) > std::max<std::size_t>(2, typed.size() / 2)) {
    return "";
  }
  return formatted(" Did you mean '{}{}'?", prefix, *nearest);
}

}  // namespace gridproof
