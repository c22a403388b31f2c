// The part of the evaluator that looks at the board.
#include "gridproof/core/cell.hpp"
#include "gridproof/model/evaluator.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {

Value Evaluator::cell_beyond(std::size_t layer, Point point, const RuleView& rules) const {
  if (point.floor == stand_in_for(0).floor) {
    const Number content = Number{point.row} << 32 | static_cast<std::uint32_t>(point.col);
    return description_.layers[layer].symbols.empty() ? Value(content)
                                                      : Value(static_cast<char>(content));
  }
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

void Evaluator::require_listable() {
  if (instance_.cell_count() > max_cells) {
    throw ValueError("this goes through every cell, and the board has more than 2**30");
  }
  budget_.spend(static_cast<std::uint64_t>(instance_.cell_count()));
}

void Evaluator::for_each_cell(int margin, const std::function<void(Point)>& visit) {
  require_listable();
  instance_.for_each_cell(margin, visit);
}

Evaluator::Holders& Evaluator::holders(const Value& contents) {
  const auto known = holders_.find(contents);
  if (known != holders_.end()) return known->second;
  std::vector<Point> found;
  const std::string& symbols = instance_.layers.front().symbols;
  const auto add = [&](Point cell) {
    budget_.hold(2 * sizeof(Point), "the lists of the description");
    found.push_back(cell);
  };
  if (const char* const symbol = contents.as<char>(); symbol != nullptr && !symbols.empty()) {
    budget_.spend(symbols.size() / 64);
    for (auto at = symbols.find(*symbol); at != std::string::npos;
         at = symbols.find(*symbol, at + 1)) {
      add(instance_.point_at(at));
    }
  } else {
    require_listable();
    instance_.for_each_cell(0, [&](Point cell) {
      if (names(contents, cell, top_rules_)) add(cell);
    });
  }
  return holders_.emplace(contents, Holders{std::move(found)}).first->second;
}

Value Evaluator::of_board(Builtin builtin, std::span<const Value> operands) {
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
      return std::to_string(instance_.rows - point.row)
          .insert(0, 1, static_cast<char>('a' + point.col));
    }
    default: break;
  }

  std::vector<Value> points;
  if (builtin == Builtin::cells) {
    require_length(static_cast<std::uint64_t>(std::min(instance_.cell_count(), 1e18)));
    for_each_cell(0, [&](Point point) { points.emplace_back(point); });
    return Value::list(std::move(points));
  }
  Holders& found = holders(operands[0]);
  if (builtin == Builtin::count) return static_cast<Number>(found.cells.size());
  if (builtin == Builtin::find) {
    if (found.cells.empty()) throw ValueError("the board has no such cell");
    return found.cells.front();
  }
  if (!found.list) found.list = Value::list({found.cells.begin(), found.cells.end()});
  return *found.list;
}

}  // namespace gridproof::language
