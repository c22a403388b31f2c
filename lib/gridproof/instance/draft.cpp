#include "gridproof/instance/draft.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

constexpr std::array<std::string_view, 3> axis_nouns{"row", "column", "floor"};
/// So that a margin and a step still fit in a coordinate.
constexpr Number longest_side = 2'000'000'000;

template <class Visit>
void for_each_variable(const std::vector<LayoutPart>& lines, Visit visit) {
  for (const LayoutPart& line : lines) {
    for (const Item& item : line.items) {
      // A point has one entry, although it has several items.
      if (item.kind == Item::Kind::variable || item.kind == Item::Kind::row ||
          item.kind == Item::Kind::chess) {
        visit(item.index);
      }
    }
  }
}

}  // namespace

Draft::Draft(const Description& description, TextReader& reader)
    : description_(description),
      reader_(reader),
      entries_(description.variables.size()),
      positions_(entries_.size()) {
  instance.layers.resize(description.layers.size());
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    entries_[index].resize(description.variables[index].length ? 0 : 1);
  }
}

std::optional<std::int32_t> Draft::implied_side(std::size_t axis) const {
  const Shape& shape = description_.shape;
  if (side(axis)) return side(axis);
  if (shape.is_square && axis < 2 && side(1 - axis)) return side(1 - axis);
  if (axis >= shape.sides.size()) return 1;
  const auto fixed = shape.fixed_side(axis);
  return fixed
             ? std::optional(static_cast<std::int32_t>(std::clamp<Number>(*fixed, 1, longest_side)))
             : std::nullopt;
}

void Draft::set_side(std::size_t axis, Number length, Position where) {
  const std::string_view noun = axis_nouns.at(axis);
  if (length < 1 || length > longest_side) {
    reader_.fail(where, formatted("1 to {} {}s", longest_side, noun), std::to_string(length));
  }
  if (sides_.at(axis) && sides_.at(axis) != length) {
    reader_.fail(where, counted(*sides_.at(axis), noun), std::to_string(length));
  }
  sides_.at(axis) = static_cast<std::int32_t>(length);
}

void Draft::set(const Item& item, const Value& value, Position where) {
  if (entries_[item.index].empty()) entries_[item.index].emplace_back();
  Value& entry = entries_[item.index].back();
  positions_[item.index] = where;
  if (item.kind == Item::Kind::variable || item.kind == Item::Kind::chess) {
    entry = value;
    return;
  }
  const Number coordinate = value.number() - description_.origin;
  if (coordinate < 0 || coordinate > longest_side) {
    reader_.fail(where, formatted("a place on the board, counted from {}", description_.origin),
                 std::to_string(value.number()));
  }
  Point point = entry.as<Point>() != nullptr ? entry.point() : Point{};
  (item.kind == Item::Kind::row   ? point.row
   : item.kind == Item::Kind::col ? point.col
                                  : point.floor) = static_cast<std::int32_t>(coordinate);
  entry = point;
}

void Draft::add_entry(const std::vector<LayoutPart>& lines) {
  for_each_variable(lines, [&](std::size_t index) {
    if (entries_[index].size() == longest_list) {
      reader_.fail(formatted("a list of at most {} items", longest_list));
    }
    entries_[index].emplace_back();
  });
}

void Draft::clear_lists(const std::vector<LayoutPart>& lines) {
  for_each_variable(lines, [&](std::size_t index) { entries_[index].clear(); });
}

Number Draft::count(const Expression& count) const {
  if (count.op == Op::literal) return count.value.number();
  if (count.op == Op::variable) return entries_[count.index].front().number();
  const Builtin size = count.builtin->builtin;
  return side(size == Builtin::cols ? 1 : size == Builtin::floors ? 2 : 0).value();
}

std::vector<Value> Draft::values(Scope scope) {
  std::vector<Value> values(entries_.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (description_.variables[index].scope != scope) continue;
    const std::vector<Value>& entries = entries_[index];
    values[index] =
        entries.size() == 1 && (!description_.variables[index].length || entries[0].is_list())
            ? entries[0]
            : Value::list(entries);
  }
  return values;
}

void Draft::end_query() {
  instance.queries.push_back(values(Scope::one_query));
  query_positions_.push_back(positions_);
  reader_.memory.require(instance.queries.size() * (entries_.size() + 2) * 2 * sizeof(Value),
                         "the queries");
}

void Draft::require_on_board(const Variable& variable, const Value& value, Position where) const {
  if (value.is_list()) {
    for (const Value& entry : value.items()) require_on_board(variable, entry, where);
    return;
  }
  const auto* const point = value.as<Point>();
  if (point == nullptr || instance.contains(*point)) return;
  reader_.fail(where,
               formatted("{} on the board of {} × {}, counted from {}", variable.name,
                         instance.rows, instance.cols, description_.origin),
               formatted("row {}, column {}", point->row + description_.origin,
                         point->col + description_.origin));
}

void Draft::emit(Position start, const VisitInstance& visit) {
  instance.position = start;
  instance.rows = implied_side(0).value();
  instance.cols = implied_side(1).value();
  instance.floors = implied_side(2).value();
  if (description_.shape.is_square && instance.rows != instance.cols) {
    reader_.fail(start, "a square board", formatted("{} × {}", instance.rows, instance.cols));
  }
  instance.values = values(Scope::one_case);
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Variable& variable = description_.variables[index];
    require_on_board(variable, instance.values[index], positions_[index]);
    for (std::size_t query = 0; query < instance.queries.size(); ++query) {
      require_on_board(variable, instance.queries[query][index], query_positions_[query][index]);
    }
  }
  visit(instance);
}

void for_each_instance(const Description& description, TextReader& reader,
                       const VisitInstance& visit) {
  Number number = 0;
  (description.call ? read_calls : read_by_layout)(description, reader, [&](Instance& instance) {
    instance.number = ++number;
    try {
      visit(instance);
    } catch (const LimitError& error) {
      throw InputError(formatted("{}: {}", reader.where(instance.position), error.what()));
    } catch (const DescriptionError& error) {
      throw DescriptionError(
          formatted("{}\nwhile on the case at {}", error.what(), reader.where(instance.position)));
    }
  });
}

}  // namespace gridproof::language
