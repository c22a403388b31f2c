#include "gridproof/model/slide_stops.hpp"

#include <algorithm>

#include "gridproof/model/arithmetic.hpp"

namespace gridproof::language {
namespace {

Point transposed(Point point) { return {point.floor, point.col, point.row}; }

}  // namespace

SlideStops::SlideStops(const Instance& instance, Budget& budget, std::function<bool(Point)> is_free,
                       const std::optional<std::vector<Point>>& walls)
    : instance_(instance),
      budget_(budget),
      is_free_(std::move(is_free)),
      steps_left_(instance, budget) {
  if (!walls) return;
  walls_ = {*walls, *walls};
  for (Point& wall : walls_->back()) wall = transposed(wall);
  for (std::vector<Point>& list : *walls_) std::ranges::sort(list);
}

Point SlideStops::stop(Point from, Point dir) {
  if (walls_ && dir.floor == 0 && std::abs(Number{dir.row}) + std::abs(dir.col) == 1) {
    return stop_among_listed(from, dir);
  }
  const auto next = static_cast<std::uint32_t>(directions_.size());
  const std::uint32_t way = directions_.try_emplace(dir, next).first->second;
  std::uint32_t steps = 0;
  Point cell = from;
  for (; steps_left_.at(cell, way) == 0 && is_free_(cell + dir); cell = cell + dir, ++steps) {
    budget_.spend(4);
  }
  const std::uint32_t rest = std::max(steps_left_.at(cell, way), 1U);
  for (std::uint32_t done = 0; done < steps; ++done) {
    steps_left_.at(from + dir * done, way) = steps - done + rest;
  }
  return cell + dir * (rest - 1);
}

Point SlideStops::stop_among_listed(Point from, Point dir) const {
  const bool is_upright = dir.row != 0;
  const std::vector<Point>& walls = is_upright ? walls_->back() : walls_->front();
  Point at = is_upright ? transposed(from) : from;
  const auto is_in_line = [&](Point wall) { return wall.floor == at.floor && wall.row == at.row; };
  const auto after = std::ranges::upper_bound(walls, at);
  if (dir.row + dir.col > 0) {
    const std::int32_t length = is_upright ? instance_.rows : instance_.cols;
    at.col = (after != walls.end() && is_in_line(*after) ? after->col : length) - 1;
  } else {
    at.col = after != walls.begin() && is_in_line(after[-1]) ? after[-1].col + 1 : 0;
  }
  return is_upright ? transposed(at) : at;
}

}  // namespace gridproof::language
