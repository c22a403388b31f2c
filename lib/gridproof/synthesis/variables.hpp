#pragma once

#include <span>

#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {

/// Draws the numbers, words, points and queries of a case.
class VariableDraw {
 public:
  /// `is_large` lets lists and queries be as long as the judge allows.
  VariableDraw(Workbench& bench, bool is_large) : bench_(bench), is_large_(is_large) {}

  /// Those of the case that are no points, and are declared before or after the board.
  void draw_numbers(bool before_board);
  /// Points, queries, and the numbers whose bounds depend on the cells. Lists of points mostly
  /// leave the cells `kept_clear` alone.
  void draw_rest(std::span<const Point> kept_clear);
  /// One variable anew, or one item of it, and what must follow from that.
  void redraw(std::size_t variable, Workbench::Query query);

  /// Draws anew the lists whose length has changed.
  void fit_lists(Workbench::Query query);

 private:
  void draw(std::size_t variable, Workbench::Query query);
  void fit_queries();
  [[nodiscard]] bool is_count(std::size_t variable) const;
  Value item(std::size_t variable, Workbench::Query query);
  Value word(const Variable& variable, Workbench::Query query);
  Point point();

  Workbench& bench_;
  bool is_large_;
  std::span<const Point> kept_clear_;
};

}  // namespace gridproof::language
