#include "gridproof/verify/edits.hpp"

#include <algorithm>

#include "gridproof/generate/shape.hpp"

namespace gridproof {
namespace {

/// A cell as its floor, row and column.
using Point = std::array<int, 3>;

Point point_of(Cell cell, Shape shape) {
  return {cell.row / shape.rows, cell.row % shape.rows, cell.col};
}

Cell cell_of(Point point, Shape shape) { return {point[0] * shape.rows + point[1], point[2]}; }

int& side(Shape& shape, Axis axis) {
  return axis == Axis::floors ? shape.floors : axis == Axis::rows ? shape.rows : shape.cols;
}

}  // namespace

int extent(const Board& board, Axis axis) {
  Shape shape = shape_of(board);
  return side(shape, axis);
}

Case without_slices(const Case& item, Axis axis, int first, int count) {
  const auto along = static_cast<std::size_t>(axis);
  const Shape old_shape = shape_of(item.board);
  Shape shape = old_shape;
  const int left = side(shape, axis) -= count;

  Case result{Board(shape.size(), item.board[{}], shape.floors), item.queries};
  if (!item.board.is_uniform()) {
    for_each_cell(shape.size(), [&](Cell cell) {
      Point point = point_of(cell, shape);
      if (point[along] >= first) point[along] += count;
      result.board.set(cell, item.board[cell_of(point, old_shape)]);
    });
  }
  for (Query& query : result.queries) {
    for (auto* const ends : {&query.starts, &query.goals}) {
      for (Cell& end : *ends) {
        Point point = point_of(end, old_shape);
        if (point[along] >= first) {
          point[along] = std::min(std::max(point[along] - count, first), left - 1);
        }
        end = cell_of(point, shape);
      }
    }
  }
  return result;
}

Complexity complexity(const Problem& problem, const Input& input) {
  auto [cases, cells, ends, clutter, distance, budget] = Complexity{std::ssize(input)};
  for (const Case& item : input) {
    cells += item.board.size().cells();
    // Open counts 0, a wall 1, and the other symbols more the dearer they are.
    const std::string& symbols = problem.alphabet.all();
    for (std::size_t rank = 1; rank < symbols.size(); ++rank) {
      clutter += static_cast<std::int64_t>(rank) * item.board.count(symbols[rank]);
    }
    for (const Query& query : item.queries) {
      ends += std::ssize(query.starts) + std::ssize(query.goals);
      for (const Cell end : {query.starts.front(), query.goals.front()}) {
        distance += end.row + end.col;
      }
      budget += query.budget.value_or(0);
    }
  }
  return {cases, cells, ends, clutter, distance, budget};
}

}  // namespace gridproof
