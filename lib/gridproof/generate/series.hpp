#pragma once

#include <array>
#include <string_view>

namespace gridproof {

/// An endless sequence of cases that runs through all the families at one scale.
enum class Series { tiny, small, medium, limit, large, line, big_then_small };

struct SeriesName {
  Series series;
  std::string_view name;
  std::string_view description;
};
inline constexpr std::array<SeriesName, 7> all_series{{
    {Series::tiny, "tiny", "every tiny board, smallest first"},
    {Series::small, "small", "all families, on sides up to 8"},
    {Series::medium, "medium", "all families, on sides up to 30"},
    {Series::limit, "limit", "all families, with one side or both at the judge's limit"},
    {Series::large, "large", "all families, on any sides"},
    {Series::line, "line", "all families, on the thinnest boards"},
    {Series::big_then_small, "big-then-small", "a smaller board after each bigger one"},
}};

}  // namespace gridproof
