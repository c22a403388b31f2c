#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/core/cell.hpp"

namespace gridproof {

/// A rectangle of ASCII symbols in a judge's own alphabet. The floors of a building are stacked
/// one below the other, so `rows()` counts the rows of all floors.
class Board {
 public:
  Board() = default;
  /// Takes no memory until a cell is set, so an open chessboard may be huge.
  Board(Size size, char fill, int floors = 1);
  /// `symbols` holds the rows one after the other.
  Board(Size size, std::string symbols, int floors = 1);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int rows() const { return size_.rows; }
  [[nodiscard]] int cols() const { return size_.cols; }
  [[nodiscard]] int floors() const { return floors_; }
  [[nodiscard]] int rows_per_floor() const { return size_.rows / floors_; }
  [[nodiscard]] Cell last_cell() const { return {size_.rows - 1, size_.cols - 1}; }

  [[nodiscard]] char operator[](Cell cell) const {
    return is_uniform() ? fill_ : symbols_[offset(cell)];
  }
  void set(Cell cell, char symbol);

  /// True while the board is still all `fill`.
  [[nodiscard]] bool is_uniform() const { return symbols_.empty(); }
  /// Requires a board that is not uniform.
  [[nodiscard]] std::string_view row(int index) const;

  /// The cells that hold `symbol`, in reading order.
  [[nodiscard]] std::vector<Cell> find(char symbol) const;
  [[nodiscard]] bool contains(char symbol) const;
  [[nodiscard]] std::int64_t count(char symbol) const;

  friend bool operator==(const Board& left, const Board& right);

 private:
  [[nodiscard]] std::size_t offset(Cell cell) const {
    return static_cast<std::size_t>(std::int64_t{cell.row} * size_.cols + cell.col);
  }

  Size size_;
  int floors_ = 1;
  char fill_ = '.';
  std::string symbols_;
};

/// Calls `visit(cell)` for every cell of a rectangle, in reading order.
template <class Visit>
void for_each_cell(Size size, Visit&& visit) {
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) visit(Cell{row, col});
  }
}

}  // namespace gridproof
