#pragma once

#include <string>
#include <vector>

#include "gridproof/core/text_reader.hpp"
#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// What one layer holds, in reading order and floor by floor.
struct Cells {
  std::string symbols = {};
  std::vector<Number> numbers = {};
  /// Stands in every cell where the rows were absent.
  char fill = 0;
};

/// The values of one case of an input.
struct Instance {
  /// From 1.
  Number number = 1;
  Position position = {};
  std::int32_t rows = 0;
  std::int32_t cols = 0;
  std::int32_t floors = 1;
  std::vector<Cells> layers = {};
  /// By variable. Each query has a list of its own, in which those of its scope count.
  std::vector<Value> values = {};
  std::vector<std::vector<Value>> queries = {};

  /// With `margin` more cells on each side of each floor.
  [[nodiscard]] bool contains(Point cell, std::int32_t margin = 0) const {
    return cell.row >= -margin && cell.row < rows + margin && cell.col >= -margin &&
           cell.col < cols + margin && cell.floor >= 0 && cell.floor < floors;
  }
  [[nodiscard]] bool has_on_edge(Point cell) const { return contains(cell) && !contains(cell, -1); }
  /// It may be beyond 64 bits.
  [[nodiscard]] double cell_count() const { return 1.0 * rows * cols * floors; }

  /// Requires a cell of the board.
  [[nodiscard]] Value at(std::size_t layer, Point cell) const {
    const Cells& cells = layers[layer];
    if (cells.fill != 0) return cells.fill;
    const auto index =
        static_cast<std::size_t>((std::int64_t{cell.floor} * rows + cell.row) * cols + cell.col);
    return cells.symbols.empty() ? Value(cells.numbers[index]) : Value(cells.symbols[index]);
  }

  /// In reading order, with `margin` more cells on each side of each floor.
  template <class Visit>
  void for_each_cell(std::int32_t margin, Visit&& visit) const {
    for (Point cell; cell.floor < floors; ++cell.floor) {
      for (cell.row = -margin; cell.row < rows + margin; ++cell.row) {
        for (cell.col = -margin; cell.col < cols + margin; ++cell.col) visit(cell);
      }
    }
  }
};

}  // namespace gridproof::language
