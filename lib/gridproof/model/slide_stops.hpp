#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "gridproof/model/cell_map.hpp"

namespace gridproof::language {

/// Where slides end that only a wall or the edge stops. No stretch is walked twice.
class SlideStops {
 public:
  /// `walls` lists them all, where that is known. A slide along a row or a column then needs no
  /// walk, however large the board.
  SlideStops(const Instance& instance, Budget& budget, std::function<bool(Point)> is_free,
             const std::optional<std::vector<Point>>& walls);

  /// The last free cell on the way from `from`, which is `from` itself if the first is not.
  Point stop(Point from, Point dir);

 private:
  [[nodiscard]] Point stop_among_listed(Point from, Point dir) const;

  const Instance& instance_;
  Budget& budget_;
  std::function<bool(Point)> is_free_;
  /// The walls in reading order, and the same with rows and columns swapped.
  std::optional<std::array<std::vector<Point>, 2>> walls_;
  std::map<Point, std::uint32_t> directions_;
  /// By direction: 1 + the steps that are left from a cell, or 0.
  CellMap<std::uint32_t> steps_left_;
};

}  // namespace gridproof::language
