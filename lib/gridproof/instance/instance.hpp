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

  /// By axis: rows, columns and floors.
  [[nodiscard]] std::int32_t side(std::size_t axis) const {
    return axis == 0 ? rows : axis == 1 ? cols : floors;
  }
  std::int32_t& side(std::size_t axis) { return axis == 0 ? rows : axis == 1 ? cols : floors; }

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
    const std::size_t index = index_of(cell);
    return cells.symbols.empty() ? Value(cells.numbers[index]) : Value(cells.symbols[index]);
  }
  /// Requires a layer whose cells are all there.
  void set(std::size_t layer, Point cell, const Value& value) {
    Cells& cells = layers[layer];
    if (cells.symbols.empty()) {
      cells.numbers[index_of(cell)] = value.number();
    } else {
      cells.symbols[index_of(cell)] = value.text().front();
    }
  }
  [[nodiscard]] std::size_t index_of(Point cell) const {
    return static_cast<std::size_t>((std::int64_t{cell.floor} * rows + cell.row) * cols + cell.col);
  }

  /// Requires a board of fewer than 2³² cells.
  [[nodiscard]] Point point_at(std::size_t index) const {
    const auto cell = static_cast<std::uint32_t>(index);
    const auto width = static_cast<std::uint32_t>(cols);
    return point_of({static_cast<int>(cell / width), static_cast<int>(cell % width)});
  }
  /// Elsewhere, the floors are stacked one below the other.
  [[nodiscard]] Cell cell_of(Point point) const {
    return {point.floor * rows + point.row, point.col};
  }
  [[nodiscard]] Point point_of(Cell cell) const {
    return floors == 1 ? Point{0, cell.row, cell.col}
                       : Point{cell.row / rows, cell.row % rows, cell.col};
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
