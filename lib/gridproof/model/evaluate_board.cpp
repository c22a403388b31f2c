// The part of the evaluator that looks at the board.
#include "gridproof/core/cell.hpp"
#include "gridproof/model/evaluator.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {

Value Evaluator::cell(std::size_t layer, Point point, const RuleView& rules) const {
  if (instance_.contains(point)) return instance_.at(layer, point);
  return layer == 0 && rules.margin && instance_.contains(point, 1) ? *rules.margin
                                                                    : Value::Outside{};
}

bool Evaluator::names(const Value& cells, Point point, const RuleView& rules) const {
  if (const auto* const only = cells.as<Point>()) return *only == point;
  if (!cells.is_list()) {
    return cells.is_text() ? contains(cells, cell(0, point, rules))
                           : cells == cell(0, point, rules);
  }
  if (cells.items().size() == 0) return false;
  return contains(cells,
                  cells.items().begin()->as<Point>() != nullptr ? point : cell(0, point, rules));
}

void Evaluator::for_each_cell(int margin, const std::function<void(Point)>& visit) {
  if (instance_.cell_count() > max_cells) {
    throw ValueError("this goes through every cell, and the board has more than 2**30");
  }
  budget_.spend(static_cast<std::uint64_t>(instance_.cell_count()));
  instance_.for_each_cell(margin, visit);
}

Value Evaluator::of_board(Builtin builtin, std::span<const Value> operands, const RuleView& rules) {
  const std::int32_t bottom = instance_.rows - 1;
  const std::int32_t right = instance_.cols - 1;
  switch (builtin) {
    case Builtin::rows:
    case Builtin::side: return Number{instance_.rows};
    case Builtin::cols: return Number{instance_.cols};
    case Builtin::floors: return Number{instance_.floors};
    case Builtin::top_left: return Point{};
    case Builtin::top_right: return Point{0, 0, right};
    case Builtin::bottom_left: return Point{0, bottom, 0};
    case Builtin::bottom_right: return Point{0, bottom, right};
    case Builtin::inside: return instance_.contains(operands[0].point());
    case Builtin::on_edge: return instance_.has_on_edge(operands[0].point());
    case Builtin::chess: {
      const Point point = operands[0].point();
      if (!instance_.contains(point) || point.col >= 26) {
        throw ValueError("this point is no square of a chessboard");
      }
      return formatted("{}{}", static_cast<char>('a' + point.col), instance_.rows - point.row);
    }
    default: break;
  }

  Number count = 0;
  std::vector<Value> points;
  for_each_cell(0, [&](Point point) {
    if (builtin != Builtin::cells && !names(operands[0], point, rules)) return;
    if (++count > 1 && (builtin == Builtin::count || builtin == Builtin::find)) return;
    require_length(points.size() + 1);
    points.emplace_back(point);
  });
  if (builtin == Builtin::count) return count;
  if (builtin != Builtin::find) return Value::list(std::move(points));
  if (points.empty()) throw ValueError("the board has no such cell");
  return points.front();
}

}  // namespace gridproof::language
