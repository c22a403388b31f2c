#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace gridproof {

/// A square of the board, 0-based. The ring outside a board is at -1 and at the size.
struct Cell {
  int row = 0;
  int col = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

struct Size {
  int rows = 0;
  int cols = 0;

  [[nodiscard]] std::int64_t cells() const { return std::int64_t{rows} * cols; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.col >= 0 && cell.row < rows && cell.col < cols;
  }
  friend bool operator==(const Size&, const Size&) = default;
};

/// The sides of a board, whose floors are stacked one below the other.
struct Extent {
  Size size;
  int floors = 1;
  /// Routes may use a ring of cells around it.
  bool has_margin = false;

  [[nodiscard]] int rows_per_floor() const { return size.rows / floors; }
};

/// The cells that a walk visits, both ends included.
using Route = std::vector<Cell>;

/// The price of one move.
using Weight = std::uint32_t;
/// The price of a route.
using Cost = std::int64_t;

inline constexpr std::int64_t max_cells = std::int64_t{1} << 30;

}  // namespace gridproof
