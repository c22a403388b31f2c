#pragma once

#include <vector>

#include "gridproof/synthesis/palette.hpp"

namespace gridproof::language {

/// The `cases` or the `queries` block of the layout; null if there is none.
const LayoutPart* find_block(const Description& description, LayoutPart::Kind kind);
/// Whether `count` is the variable itself.
bool is_variable(const Optional& count, std::size_t variable);

/// Draws the numbers, words, points and queries of a case.
class VariableDraw {
 public:
  /// `is_large` lets lists and queries be as long as the judge allows.
  VariableDraw(Workbench& bench, bool is_large) : bench_(bench), is_large_(is_large) {}

  /// Those of the case that are no points, and are declared before or after the board.
  void draw_numbers(bool before_board);
  /// Points, queries, and the numbers whose bounds depend on the cells. The first points go to
  /// `ends`.
  void draw_rest(std::vector<Point> ends, std::vector<Value> walls);
  /// One variable anew, or one item of it, and what must follow from that.
  void redraw(std::size_t variable, Workbench::Query query);

 private:
  void draw(std::size_t variable, Workbench::Query query);
  void fit_lists(Workbench::Query query);
  void fit_queries();
  [[nodiscard]] bool is_count(std::size_t variable) const;
  Value item(std::size_t variable, Workbench::Query query);
  Value word(const Variable& variable, Workbench::Query query);
  Point point();

  Workbench& bench_;
  bool is_large_;
  std::vector<Point> ends_;
  std::vector<Value> walls_;
};

}  // namespace gridproof::language
