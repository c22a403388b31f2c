#pragma once

#include <string>
#include <vector>

#include "gridproof/render/sheet.hpp"

namespace gridproof {

/// Whether all that the states remember is one of the four directions.
bool has_lanes(const Scene& scene);

/// Where the vertices of a DOT picture go. Graphviz would be very slow to lay out a
/// grid, and the result would not look like one.
class DotLayout {
 public:
  explicit DotLayout(const Scene& scene);

  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  /// How far left of the board the row numbers stand.
  [[nodiscard]] double left_gap() const { return left_gap_; }
  [[nodiscard]] double radius() const { return radius_; }
  [[nodiscard]] Point position(Vertex vertex) const { return positions_[vertex]; }
  /// The distance, and below it the layer.
  [[nodiscard]] std::string label(Vertex vertex) const;

 private:
  [[nodiscard]] double fitting_radius() const;
  [[nodiscard]] std::size_t layer_count() const;
  [[nodiscard]] int slots_per_side() const;
  [[nodiscard]] Point slot_offset(Vertex vertex, int rank_in_cell) const;

  const Scene& scene_;
  bool has_lanes_;
  double radius_;
  int side_;
  double spacing_;
  double left_gap_;
  Sheet sheet_;
  std::vector<Point> positions_;
};

}  // namespace gridproof
