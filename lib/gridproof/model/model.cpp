#include "gridproof/model/model.hpp"

#include <algorithm>

#include "gridproof/model/arithmetic.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {

Model::Model(Evaluator& evaluator, const Search& search, const std::vector<Value>& arguments)
    : evaluator_(evaluator),
      search_(search),
      view_{.is_free = [this](Point cell) { return is_free(cell); }},
      frame_{decltype(Frame::slots)(search.frame_size), &view_},
      wall_frame_(frame_) {
  std::ranges::copy(arguments, frame_.slots.begin() + Search::first_parameter);
  wall_frame_ = frame_;
  if (search.margin) view_.margin = evaluator.evaluate(*search.margin, frame_);
  std::vector<Value> first;
  first.reserve(search.states.size());
  for (const Assignment& state : search.states) {
    first.push_back(evaluator.evaluate(state.value, frame_));
  }
  number_state(std::move(first));
}

Number Model::worst() const {
  return search_.objective == Objective::minimize_sum ||
                 search_.objective == Objective::minimize_max
             ? infinity
             : -infinity;
}

Number Model::neutral() const { return adds_costs() ? 0 : -worst(); }

Number Model::extended(Number route, Number move) const {
  if (adds_costs()) return route == worst() ? route : plus(route, move);
  return is_better(route, move) ? move : route;
}

std::uint32_t Model::number_state(std::vector<Value> values) {
  const auto [entry, is_new] =
      state_numbers_.try_emplace(std::move(values), static_cast<std::uint32_t>(states_.size()));
  if (is_new) {
    states_.push_back(&entry->first);
    for (const Value& value : entry->first) {
      state_bytes_ += (5 + (value.is_list() ? 4 + value.items().size() : 0)) * sizeof(Value);
    }
  }
  return entry->second;
}

void Model::enter(Node node) {
  frame_.slots[Search::here] = node.cell;
  std::ranges::copy(*states_[node.state],
                    frame_.slots.begin() + static_cast<std::ptrdiff_t>(search_.first_state()));
}

bool Model::matches(const Place& place, Point cell, Frame& frame) {
  frame.slots[Search::here] = cell;
  return (!place.cells ||
          evaluator_.names(evaluator_.evaluate(*place.cells, frame), cell, view_)) &&
         (!place.condition || evaluator_.evaluate(*place.condition, frame).is_true());
}

bool Model::is_free(Point cell) {
  if (!evaluator_.instance().contains(cell, search_.margin ? 1 : 0)) return false;
  if (search_.walls.empty()) return true;
  Footing& footing = footing_.at(cell);
  if (footing == Footing::unknown) {
    const bool is_wall = std::ranges::any_of(
        search_.walls, [&](const Place& wall) { return matches(wall, cell, wall_frame_); });
    footing = is_wall ? Footing::wall : Footing::free;
  }
  return footing == Footing::free;
}

std::vector<Point> Model::free_cells() {
  std::vector<Point> cells;
  evaluator_.for_each_cell(search_.margin ? 1 : 0, [&](Point cell) {
    if (is_free(cell)) cells.push_back(cell);
  });
  return cells;
}

bool Model::is_goal(Node node) {
  enter(node);
  return std::ranges::any_of(search_.goals,
                             [&](const Place& goal) { return matches(goal, node.cell, frame_); });
}

std::vector<Transition> Model::starts() {
  std::vector<Transition> starts;
  for (const Start& start : search_.starts) {
    const auto try_cell = [&](Point cell) {
      if (!evaluator_.instance().contains(cell, search_.margin ? 1 : 0)) return;
      enter({cell});
      if (!matches(start.place, cell, frame_) || !is_free(cell)) return;
      add(start.effects, search_.objective == Objective::maximize_min ? infinity : 0, {{cell}, {}},
          starts);
    };
    enter({});
    const Value named =
        start.place.cells ? as_list(evaluator_.evaluate(*start.place.cells, frame_)) : Value();
    if (named.is_list() &&
        (named.items().size() == 0 || named.items().begin()->as<Point>() != nullptr)) {
      for (const Value& cell : named.items()) try_cell(cell.point());
    } else {
      evaluator_.for_each_cell(search_.margin ? 1 : 0, try_cell);
    }
  }
  return starts;
}

Point Model::step(Point from, Point dir) const {
  const Point to = from + dir;
  if (!search_.wraps) return to;
  const Instance& board = evaluator_.instance();
  return make_point(floor_remainder(to.row, board.rows), floor_remainder(to.col, board.cols),
                    floor_remainder(to.floor, board.floors));
}

void Model::add_moves(Node node, Number time, std::vector<Transition>& moves) {
  enter(node);
  frame_.slots[Search::time] = time;
  for (const MoveRule& rule : search_.moves) {
    evaluator_.at(rule.at, [&] { add_rule(rule, node, moves); });
  }
}

void Model::add_rule(const MoveRule& rule, Node node, std::vector<Transition>& moves) {
  const Value targets = evaluator_.evaluate(rule.targets, frame_);
  for (const Value& target :
       targets.is_list() ? std::span(targets.items().values()) : std::span(&targets, 1)) {
    budget().spend();
    if (rule.kind == MoveRule::Kind::step) {
      add_line(rule, node, target.point(), moves);
    } else if (rule.kind == MoveRule::Kind::slide) {
      add_slide(rule, node, target.point(), moves);
    } else if (const Point there = step(target.point(), {}); is_free(there)) {
      add_if_allowed(rule, node, there, target.point() - node.cell, moves);
    }
  }
}

void Model::add_line(const MoveRule& rule, Node node, Point dir, std::vector<Transition>& moves) {
  Point there = node.cell;
  for (Number steps = rule.reach ? evaluator_.number(*rule.reach, frame_) : 1; steps > 0; --steps) {
    budget().spend();
    there = step(there, dir);
    if (!is_free(there)) return;
    add_if_allowed(rule, node, there, dir, moves);
    if (there == node.cell) return;
  }
}

void Model::add_slide(const MoveRule& rule, Node node, Point dir, std::vector<Transition>& moves) {
  frame_.slots[Search::dir] = dir;
  for (Point there = step(node.cell, dir); is_free(there);) {
    budget().spend(4);
    frame_.slots[Search::there] = there;
    const Point next = step(there, dir);
    if ((rule.reach && evaluator_.evaluate(*rule.reach, frame_).is_true()) || !is_free(next)) {
      return add_if_allowed(rule, node, there, dir, moves);
    }
    // Round a wrapped board, it would never stop.
    if (there == node.cell) return;
    there = next;
  }
}

void Model::add_if_allowed(const MoveRule& rule, Node node, Point there, Point dir,
                           std::vector<Transition>& moves) {
  frame_.slots[Search::there] = there;
  frame_.slots[Search::dir] = dir;
  if (!rule.condition || evaluator_.evaluate(*rule.condition, frame_).is_true()) {
    add(rule.effects, 1, {{there, node.state}, dir}, moves);
  }
}

void Model::add(const Effects& effects, Number usual_cost, Transition move,
                std::vector<Transition>& moves) {
  move.cost = effects.cost ? evaluator_.number(*effects.cost, frame_) : usual_cost;
  if (move.cost == worst()) return;
  if (!effects.assignments.empty()) {
    std::vector<Value> values = *states_[move.target.state];
    for (const Assignment& assignment : effects.assignments) {
      values[assignment.index] = evaluator_.evaluate(assignment.value, frame_);
    }
    budget().spend(8);
    move.target.state = number_state(std::move(values));
  }
  if (moves.size() == longest_list) {
    throw ValueError("these rules give too many moves from one place");
  }
  moves.push_back(move);
}

}  // namespace gridproof::language
