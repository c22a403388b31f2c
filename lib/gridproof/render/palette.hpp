#pragma once

#include <string_view>

/// Okabe and Ito's colours, which stay apart for colour-blind readers. Each is backed by a shape,
/// a width or a dash, so that print in grey works too.
namespace gridproof::palette {

inline constexpr std::string_view route = "#0072B2";
inline constexpr std::string_view route_tint = "#CFE6F5";
inline constexpr std::string_view claim = "#D55E00";
inline constexpr std::string_view start = "#7FD6BC";
inline constexpr std::string_view goal = "#F5C65B";
inline constexpr std::string_view ink = "#222222";
inline constexpr std::string_view muted = "#777777";
inline constexpr std::string_view line = "#D9D9D9";

}  // namespace gridproof::palette
