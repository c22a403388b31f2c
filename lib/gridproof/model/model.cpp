#include "gridproof/model/model.hpp"

#include <algorithm>

#include "gridproof/core/sorting.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

bool names_points(const Value& cells) {
  return cells.as<Point>() != nullptr ||
         (cells.is_list() &&
          (cells.items().size() == 0 || cells.items().begin()->as<Point>() != nullptr));
}

}  // namespace

Model::Model(Evaluator& evaluator, const Search& search, const std::vector<Value>& arguments,
             std::shared_ptr<StateNumbers> states)
    : evaluator_(evaluator),
      instance_(evaluator.instance()),
      search_(search),
      margin_(search.margin ? 1 : 0),
      view_{.is_free = [this](Point cell) { return is_free(cell); }},
      frame_{decltype(Frame::slots)(search.frame_size), &view_},
      wall_frame_{{}, &view_},
      passability_(instance_, evaluator.budget()),
      states_(std::move(states)),
      held_(evaluator.budget()) {
  std::ranges::copy(arguments, frame_.slots.begin() + Search::first_parameter);
  if (!search.walls.empty()) wall_frame_ = frame_;
  if (search.margin) view_.margin = evaluator.evaluate(*search.margin, frame_);
  if (search.states.empty()) return;
  if (!states_) states_ = std::make_shared<StateNumbers>();
  for (const Assignment& state : search.states) {
    next_state_.push_back(evaluator.evaluate(state.value, frame_));
  }
  first_state_ = number_state();
}

std::uint32_t Model::number_state() {
  const std::uint32_t known = states_->size();
  const std::uint32_t number = states_->number(next_state_);
  for (const Value& value :
       std::span(next_state_).first(number == known ? next_state_.size() : 0)) {
    held_.add((10 + (value.is_list() ? 8 + value.items().size() : 0)) * sizeof(Value),
              "the states");
  }
  return number;
}

void Model::enter(Node node) {
  frame_.slots[Search::here] = node.cell;
  if (!states_ || std::exchange(entered_, node.state) == node.state) return;
  std::ranges::copy((*states_)[node.state],
                    frame_.slots.begin() + static_cast<std::ptrdiff_t>(search_.first_state()));
}

bool Model::matches(const Place& place, Point cell, Frame& frame) {
  frame.slots[Search::here] = cell;
  Room room;
  return (!place.cells ||
          evaluator_.names(evaluator_.view(*place.cells, frame, room), cell, view_)) &&
         (!place.condition || evaluator_.holds(*place.condition, frame));
}

bool Model::is_wall(Point cell) {
  return std::ranges::any_of(search_.walls,
                             [&](const Place& wall) { return matches(wall, cell, wall_frame_); });
}

bool Model::is_goal(Node node) {
  enter(node);
  return std::ranges::any_of(search_.goals,
                             [&](const Place& goal) { return matches(goal, node.cell, frame_); });
}

/// The cells of a place, whatever its condition says.
void Model::for_each_named(const Place& place, const std::function<void(Point)>& visit) {
  if (!place.cells) return evaluator_.for_each_cell(margin_, visit);
  const Value named = evaluator_.evaluate(*place.cells, frame_);
  if (names_points(named)) {
    for (const Value& cell : items_of(named)) {
      if (instance_.contains(cell.point(), margin_)) visit(cell.point());
    }
  } else if (view_.margin && evaluator_.names(named, {0, -1, -1}, view_)) {
    evaluator_.for_each_cell(margin_, [&](Point cell) {
      if (evaluator_.names(named, cell, view_)) visit(cell);
    });
  } else {
    std::ranges::for_each(evaluator_.cells_holding(named), std::cref(visit));
  }
}

std::vector<Transition> Model::starts() {
  std::vector<Transition> starts;
  moves_ = &starts;
  const Number usual_cost = search_.objective == Objective::maximize_min ? infinity : 0;
  for (const Start& start : search_.starts) {
    const auto try_cell = [&](Point cell) {
      enter({cell, first_state_});
      const Optional& condition = start.place.condition;
      if ((condition && !evaluator_.holds(*condition, frame_)) || is_wall(cell)) return;
      budget().memory().require((starts.size() + 1) * 4 * sizeof(Transition), "the starts");
      add(start.effects, usual_cost, {cell, first_state_}, {});
    };
    enter({{}, first_state_});
    for_each_named(start.place, std::cref(try_cell));
  }
  return starts;
}

std::optional<std::vector<Point>> Model::goal_cells() {
  std::vector<Point> cells;
  const auto reads_state = [&](const Expression& expression) {
    for (std::size_t state = 0; state < search_.states.size(); ++state) {
      if (reads_slot(expression, search_.first_state() + state)) return true;
    }
    return false;
  };
  for (const Place& goal : search_.goals) {
    if (!goal.cells || reads_state(*goal.cells)) return std::nullopt;
    for_each_named(goal, [&](Point cell) { cells.push_back(cell); });
  }
  return distinct(std::move(cells));
}

std::vector<Point> Model::cells_apart(const std::vector<Expression>& landmarks, bool with_walls) {
  std::vector<Point> cells;
  const auto add = [&](const Expression& expression) {
    const Value named = evaluator_.evaluate(expression, frame_);
    if (!names_points(named)) return;
    for (const Value& cell : items_of(named)) {
      if (instance_.contains(cell.point(), margin_)) cells.push_back(cell.point());
    }
  };
  std::ranges::for_each(landmarks, add);
  for (const Place& wall : search_.walls) {
    if (with_walls && wall.cells) add(*wall.cells);
  }
  return cells;
}

}  // namespace gridproof::language
