#pragma once

#include <algorithm>
#include <vector>

#include "gridproof/model/cell_map.hpp"

namespace gridproof::language {

/// A number for some of the cells of a board and its margin: their costs, or their regions.
class CellValues {
 public:
  /// `otherwise` is the number of every other point, and of none of these cells.
  CellValues(const Instance& instance, Budget& budget, Number otherwise)
      : instance_(instance),
        values_(instance, budget),
        otherwise_(otherwise),
        sparse_size_(static_cast<std::size_t>(std::min(instance.cell_count() / 32, 1e15))) {}

  [[nodiscard]] Number at(Point cell) const {
    return instance_.contains(cell, 1) ? values_.get(cell) ^ otherwise_ : otherwise_;
  }
  void set(Point cell, Number value) {
    if (std::exchange(values_.at(cell), value ^ otherwise_) != 0) return;
    if (is_sparse(++size_)) cells_.push_back(cell);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  /// In reading order.
  template <class Visit>
  void for_each(Visit visit) {
    if (is_sparse(size_)) {
      std::ranges::sort(cells_);
      for (const Point cell : cells_) visit(cell, at(cell));
      return;
    }
    instance_.for_each_cell(1, [&](Point cell) {
      if (const Number value = values_.get(cell); value != 0) visit(cell, value ^ otherwise_);
    });
  }

 private:
  [[nodiscard]] bool is_sparse(std::size_t size) const { return size < sparse_size_; }

  const Instance& instance_;
  /// Each as its difference from `otherwise_`, so that zero means none.
  CellMap<Number> values_;
  Number otherwise_;
  std::size_t size_ = 0;
  /// Below this size the cells are listed, as going over the board would take far longer.
  std::size_t sparse_size_;
  std::vector<Point> cells_;
};

}  // namespace gridproof::language
