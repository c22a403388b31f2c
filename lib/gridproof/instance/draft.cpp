#include "gridproof/instance/draft.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/core/size_reader.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/instance/layout_survey.hpp"

namespace gridproof::language {
namespace {

constexpr std::array<std::string_view, 3> axis_nouns{"row", "column", "floor"};
/// So that a margin and a step still fit in a coordinate.
constexpr Number longest_empty_side = 2'000'000'000;

}  // namespace

Draft::Draft(const Description& description, const TextReader& reader)
    : description_(&description),
      reader_(&reader),
      query_(description.variables.size()),
      lists_(query_.size()) {
  instance_.layers.resize(description.layers.size());
  instance_.values.resize(query_.size());
  const Shape& shape = description.shape;
  for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
    const auto fixed = axis < shape.sides.size() ? shape.fixed_side(axis) : 1;
    if (fixed && !gives_side(description, axis)) {
      sides_[axis] = static_cast<std::int32_t>(std::clamp<Number>(*fixed, 1, longest_side()));
    }
  }
}

bool Draft::has_cells() const {
  return description_->layers.size() > 1 || description_->layers.front().domain.has_value();
}

Number Draft::longest_side() const { return has_cells() ? max_cells : longest_empty_side; }

std::string Draft::expected_side(std::size_t axis) const {
  return formatted("{} from 1 to {}",
                   description_->shape.is_square && axis < 2
                       ? "the side of the board"
                       : formatted("the number of {}s", axis_nouns[axis]),
                   longest_side());
}

void Draft::set_side(std::size_t axis, Number length, Position where) {
  if (sides_[axis] == length) return;
  const bool is_square = description_->shape.is_square && axis < 2;
  if (sides_[axis]) {
    reader_->fail(
        where,
        counted(*sides_[axis], axis_nouns[axis]) + (is_square ? ", as the board is square" : ""),
        std::to_string(length));
  }
  if (length < 1 || length > longest_side()) {
    reader_->fail(where, expected_side(axis), formatted("'{}'", length));
  }
  sides_[axis] = static_cast<std::int32_t>(length);
  if (is_square) sides_[1 - axis] = sides_[axis];
  if (!first_side_) first_side_ = where;
  if (has_cells() && side(0) && side(1)) {
    require_readable(*reader_, *first_side_, Number{*side(0)} * sides_[2].value_or(1), *side(1));
  }
}

std::string Draft::expected_coordinate(std::size_t axis) const {
  const Number origin = description_->origin;
  const auto side = sides_[axis];
  return formatted("a {} on the board, from {}{}", axis_nouns[axis], origin,
                   side ? formatted(" to {}", origin + *side - 1) : "");
}

void Draft::require_on_board(const Coordinate& coordinate) const {
  const Number origin = description_->origin;
  const Number side = sides_[coordinate.axis].value_or(longest_empty_side);
  if (coordinate.written < origin || coordinate.written >= origin + side) refuse(coordinate);
}

void Draft::refuse(const Coordinate& coordinate) const {
  reader_->fail(coordinate.where, expected_coordinate(coordinate.axis),
                formatted("'{}'", coordinate.written));
}

void Draft::set_coordinate(std::size_t variable, std::size_t axis, Number written, Position where) {
  require_on_board({axis, written, where});
  if (!side(axis)) unchecked_.push_back({axis, written, where});
  Value& value = slot(variable);
  const auto* const begun = value.as<Point>();
  Point point = begun != nullptr ? *begun : Point{};
  (axis == 0   ? point.row
   : axis == 1 ? point.col
               : point.floor) = static_cast<std::int32_t>(written - description_->origin);
  value = point;
}

void Draft::start_entry(std::size_t entry, Position where) {
  if (entry == longest_list) {
    reader_->fail(where, formatted("a list of at most {} items", longest_list), "more");
  }
  if (entry % 4096 == 0) reader_->memory.require(entry * lists_.size() * sizeof(Value), "the list");
  entry_ = entry;
}

Value& Draft::slot(std::size_t variable) {
  const Variable& declared = description_->variables[variable];
  if (!declared.length) {
    return (declared.scope == Scope::one_query ? query_ : instance_.values)[variable];
  }
  std::vector<Value>& list = lists_[variable];
  return entry_ < list.size() ? list[entry_] : list.emplace_back();
}

Number Draft::count(const Expression& count) {
  if (count.op == Op::literal) return count.value.number();
  if (count.op == Op::variable) return slot(count.index).number();
  const Builtin size = count.builtin->builtin;
  return side(size == Builtin::cols ? 1 : size == Builtin::floors ? 2 : 0).value();
}

void Draft::close_lists(Scope scope, std::vector<Value>& values) {
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Variable& variable = description_->variables[index];
    if (variable.length && variable.scope == scope) {
      values[index] = Value::list(std::exchange(lists_[index], {}));
    }
  }
}

void Draft::end_query() {
  close_lists(Scope::one_query, query_);
  instance_.queries.push_back(query_);
  reader_->memory.require(instance_.queries.size() * (query_.size() + 3) * sizeof(Value),
                          "the queries");
}

Instance& Draft::finish(Position start) {
  instance_.position = start;
  instance_.rows = sides_[0].value();
  instance_.cols = sides_[1].value();
  instance_.floors = sides_[2].value();
  for (const Coordinate& coordinate : unchecked_) require_on_board(coordinate);
  close_lists(Scope::one_case, instance_.values);
  return instance_;
}

}  // namespace gridproof::language
