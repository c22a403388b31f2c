#pragma once

#include "gridproof/core/problem.hpp"
#include "gridproof/verify/descent.hpp"

/// The changes that a shrinker tries on a case. They may leave it invalid.
namespace gridproof {

enum class Axis { floors, rows, cols };

int extent(const Board& board, Axis axis);

/// Takes `count` slices out, from `first` on. An end that stood on them moves to the nearest that
/// stays.
Case without_slices(const Case& item, Axis axis, int first, int count);

Complexity complexity(const Problem& problem, const Input& input);

}  // namespace gridproof
