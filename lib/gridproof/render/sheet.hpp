#pragma once

#include <vector>

#include "gridproof/render/scene.hpp"

namespace gridproof {

/// In points or pixels, from the top left.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// Where the cells of a window lie on a page. Floors are half a cell apart.
class Sheet {
 public:
  Sheet(const Scene& scene, double pitch, Point origin)
      : window_(scene.window),
        rows_per_floor_(scene.extent().floors > 1 ? scene.extent().rows_per_floor() : 0),
        pitch_(pitch),
        origin_(origin) {}

  [[nodiscard]] double pitch() const { return pitch_; }
  [[nodiscard]] Point corner(Cell cell) const {
    const Cell local = window_.local(cell);
    const int gaps =
        rows_per_floor_ == 0 ? 0 : cell.row / rows_per_floor_ - window_.first.row / rows_per_floor_;
    return origin_ + Point{static_cast<double>(local.col), local.row + gaps / 2.0} * pitch_;
  }
  [[nodiscard]] Point middle(Cell cell) const { return corner(cell) + Point{0.5, 0.5} * pitch_; }
  /// The bottom right of the last cell.
  [[nodiscard]] Point end() const {
    return corner({window_.first.row + window_.size.rows - 1,
                   window_.first.col + window_.size.cols - 1}) +
           Point{pitch_, pitch_};
  }

  /// The stretches of a route that lie in the window, as lines through the middles of its cells.
  [[nodiscard]] std::vector<std::vector<Point>> lines(const Route& route, double shift) const {
    std::vector<std::vector<Point>> result;
    bool was_inside = false;
    for (const Cell cell : route) {
      const bool is_inside = window_.contains(cell);
      if (is_inside && !was_inside) result.emplace_back();
      if (is_inside) result.back().push_back(middle(cell) + Point{shift, shift} * pitch_);
      was_inside = is_inside;
    }
    return result;
  }

  /// Calls `label(point, number)` for every `step`th row and column, `gap` outside the board.
  template <class Label>
  void for_each_axis_label(int step, Point gap, Label label) const {
    for (Cell cell = window_.first; window_.contains(cell); ++cell.row) {
      if (cell.row % step == 0) label(Point{origin_.x - gap.x, middle(cell).y}, cell.row);
    }
    for (Cell cell = window_.first; window_.contains(cell); ++cell.col) {
      if (cell.col % step == 0) label(Point{middle(cell).x, origin_.y - gap.y}, cell.col);
    }
  }

 private:
  Window window_;
  int rows_per_floor_;  // 0 on a single floor.
  double pitch_;
  Point origin_;
};

}  // namespace gridproof
