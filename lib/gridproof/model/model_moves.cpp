// The part of the model that works out moves.
#include <algorithm>

#include "gridproof/core/octile.hpp"
#include "gridproof/model/arithmetic.hpp"
#include "gridproof/model/model.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {

inline Point Model::step(Point from, Point dir) const {
  const Point to = from + dir;
  if (!search_.wraps) return to;
  return make_point(floor_remainder(to.row, instance_.rows),
                    floor_remainder(to.col, instance_.cols),
                    floor_remainder(to.floor, instance_.floors));
}

void Model::add_moves(Node node, Number time, std::vector<Transition>& moves,
                      SearchProgress* progress) {
  enter(node);
  frame_.slots[Search::time] = time;
  moves_ = &moves;
  progress_ = progress;
  const std::size_t first = moves.size();
  for (const MoveRule& rule : search_.moves) {
    evaluator_.at(rule.at, [&] { add_rule(rule, node); });
  }
  if (search_.is_octile) drop_cut_corners(first);
}

Value Model::directions(const MoveRule& rule, Node node) {
  enter(node);
  return evaluator_.evaluate(rule.targets, frame_);
}

std::optional<Transition> Model::try_step(const MoveRule& rule, Node node, Point there, Point dir) {
  enter(node);
  tried_.clear();
  moves_ = &tried_;
  const bool is_allowed =
      evaluator_.at(rule.at, [&] { return add_if_allowed(rule, node, there, dir); });
  return is_allowed ? std::optional(tried_.front()) : std::nullopt;
}

void Model::add_rule(const MoveRule& rule, Node node) {
  Room room;
  const Value& targets = evaluator_.view(rule.targets, frame_, room);
  if (rule.kind == MoveRule::Kind::jump) return add_jumps(rule, node, targets);
  if (rule.kind == MoveRule::Kind::step && !rule.reach) return add_steps(rule, node, targets);
  for (const Value& dir : items_of(targets)) {
    rule.kind == MoveRule::Kind::step ? add_line(rule, node, dir.point())
                                      : add_slide(rule, node, dir.point());
  }
}

bool Model::may_skip(const MoveRule& rule) const {
  return progress_ != nullptr &&
         search_.profile->is_repetitive[static_cast<std::size_t>(&rule - search_.moves.data())];
}

void Model::add_steps(const MoveRule& rule, Node node, const Value& directions) {
  // Most moves lead where a route as good has been, and then their clauses need not be worked out.
  const bool may_prune =
      progress_ != nullptr && progress_->lowest_cost && rule.effects.assignments.empty();
  const Number hope =
      may_prune ? scoring().extended(frame_.slots[Search::time].number(), *progress_->lowest_cost)
                : 0;
  budget().spend(2 * items_of(directions).size());
  for (const Value& dir : items_of(directions)) {
    const Point there = step(node.cell, dir.point());
    if (is_free(there) &&
        (!may_prune || scoring().is_better(hope, progress_->cost_of(there, node.state)))) {
      add_if_allowed(rule, node, there, dir.point());
    }
  }
}

void Model::add_line(const MoveRule& rule, Node node, Point dir) {
  Point there = node.cell;
  for (Number steps = evaluator_.number(rule.reach.value(), frame_); steps > 0; --steps) {
    budget().spend(2);
    there = step(there, dir);
    if (!is_free(there)) return;
    add_if_allowed(rule, node, there, dir);
    if (there == node.cell) return;
    // From a cell that costs no more, the same move reaches all the rest.
    if (steps > 1 && may_skip(rule) &&
        !scoring().is_better(frame_.slots[Search::time].number(),
                             progress_->cost_of(there, node.state))) {
      return;
    }
  }
}

void Model::add_slide(const MoveRule& rule, Node node, Point dir) {
  if (!rule.reach && !search_.wraps && dir != Point{}) {
    if (!slide_stops_) {
      const auto is_listed = [&](const Place& wall) { return wall.cells && !wall.condition; };
      const bool has_only_listed = !evaluator_.description().layers.front().domain &&
                                   margin_ == 0 && std::ranges::all_of(search_.walls, is_listed);
      slide_stops_ = std::make_unique<SlideStops>(
          instance_, budget(), view_.is_free,
          has_only_listed ? std::optional(cells_apart({}, true)) : std::nullopt);
    }
    budget().spend(4);
    const Point there = slide_stops_->stop(node.cell, dir);
    if (there != node.cell) add_if_allowed(rule, node, there, dir);
    return;
  }
  frame_.slots[Search::dir] = dir;
  for (Point there = step(node.cell, dir); is_free(there);) {
    budget().spend(4);
    frame_.slots[Search::there] = there;
    const Point next = step(there, dir);
    if ((rule.reach && evaluator_.holds(*rule.reach, frame_)) || !is_free(next)) {
      add_if_allowed(rule, node, there, dir);
      return;
    }
    // Round a wrapped board, it would never stop.
    if (there == node.cell) return;
    there = next;
  }
}

void Model::add_jumps(const MoveRule& rule, Node node, const Value& targets) {
  constexpr std::size_t few = 8;
  bool is_first = may_skip(rule) && targets.is_list() && targets.items().size() > few;
  // Such a condition is the same for all the targets.
  if (is_first && rule.condition && !evaluator_.holds(*rule.condition, frame_)) return;
  for (const Value& target : items_of(targets)) {
    budget().spend(2);
    const Point there = step(target.point(), {});
    if (!is_free(there) || !add_if_allowed(rule, node, there, target.point() - node.cell) ||
        !std::exchange(is_first, false) || !scoring().adds_costs()) {
      continue;
    }
    // An offer that is no better for one target than an earlier one is no better for any. A list
    // that only this call holds will not come again.
    if (targets.items().owners == 1 && !rule.targets.cache_slot) continue;
    const Number offer =
        scoring().extended(frame_.slots[Search::time].number(), moves_->back().cost);
    const auto [known, is_new] =
        progress_->offers.try_emplace({&rule, node.state, &targets.items()}, offer, targets);
    if (!is_new && !scoring().is_better(offer, known->second.first)) return;
    known->second.first = offer;
  }
}

void Model::drop_cut_corners(std::size_t first) {
  const auto bit_of = [](const Transition& move) {
    return MoveMask{1} << (std::ranges::find(eight_moves(), move_of(move.dir)) -
                           eight_moves().begin());
  };
  MoveMask legal = 0;
  for (const Transition& move : std::span(*moves_).subspan(first)) legal |= bit_of(move);
  legal = octile::without_cut_corners(legal);
  moves_->erase(std::remove_if(moves_->begin() + static_cast<std::ptrdiff_t>(first), moves_->end(),
                               [&](const Transition& move) { return (legal & bit_of(move)) == 0; }),
                moves_->end());
}

[[gnu::always_inline]] inline bool Model::add_if_allowed(const MoveRule& rule, Node node,
                                                         Point there, Point dir) {
  frame_.slots[Search::there] = there;
  frame_.slots[Search::dir] = dir;
  return (!rule.condition || evaluator_.holds(*rule.condition, frame_)) &&
         add(rule.effects, 1, {there, node.state}, dir);
}

std::uint32_t Model::state_after(const Effects& effects, std::uint32_t state) {
  const std::vector<Value>& before = (*states_)[state];
  next_state_ = before;
  for (const Assignment& assignment : effects.assignments) {
    next_state_[assignment.index] = evaluator_.evaluate(assignment.value, frame_);
  }
  budget().spend(8);
  return next_state_ == before ? state : number_state();
}

}  // namespace gridproof::language
