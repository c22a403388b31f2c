#pragma once

#include <span>

#include "gridproof/synthesis/palette.hpp"
#include "gridproof/verify/descent.hpp"

/// The changes that a shrinker tries on a described case. They may leave it invalid.
namespace gridproof::language {

/// Takes `count` slices out of an axis, from `first` on. One of `kept_markers` on them
/// moves to the nearest cell that stays, as every point does.
Instance without_slices(const Instance& instance, std::size_t axis, int first, int count,
                        std::span<const Marker> kept_markers);

/// Shows `change` each variable's value, or each item of it if it is a list, in a fixed order.
void for_each_item(const Description& description, Instance& instance,
                   const std::function<void(const Variable&, Value&)>& change);

/// Moves every point and every marker by `shift`. Absent if one would leave the board.
std::optional<Instance> with_ends_shifted(const Description& description, const Palette& board,
                                          const Instance& instance, Point shift);

/// `palettes` are by layer.
Complexity complexity(const Description& description, std::span<const Palette> palettes,
                      const std::vector<Instance>& input);

}  // namespace gridproof::language
