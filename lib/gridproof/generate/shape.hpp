#pragma once

#include <cstdint>
#include <optional>

#include "gridproof/core/board.hpp"

namespace gridproof {

/// The extent of a board.
struct Shape {
  int rows = 1;
  int cols = 1;
  int floors = 1;

  [[nodiscard]] std::int64_t cells() const { return std::int64_t{rows} * cols * floors; }
  /// With the floors stacked, as a Board holds them.
  [[nodiscard]] Size size() const { return {rows * floors, cols}; }
};

/// Sides that the user has fixed.
struct FixedSides {
  std::optional<int> rows = {};
  std::optional<int> cols = {};
};

}  // namespace gridproof
