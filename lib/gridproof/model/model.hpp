#pragma once

#include <unordered_map>
#include <vector>

#include "gridproof/model/cell_map.hpp"
#include "gridproof/model/evaluator.hpp"

namespace gridproof::language {

/// A cell with the values of the `state` variables, which are numbered as they are met.
struct Node {
  Point cell;
  std::uint32_t state = 0;

  friend auto operator<=>(const Node&, const Node&) = default;
};

/// A legal move, or a start.
struct Transition {
  Node target;
  Point dir;
  Number cost = 0;
};

/// The states and moves that the rules of one search give on one case.
class Model {
 public:
  Model(Evaluator& evaluator, const Search& search, const std::vector<Value>& arguments);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  std::vector<Transition> starts();
  /// Appends the moves from `node`, for a route that has cost `time` so far.
  void add_moves(Node node, Number time, std::vector<Transition>& moves);
  bool is_goal(Node node);
  /// On the board or its margin, and no wall.
  bool is_free(Point cell);
  /// In reading order.
  std::vector<Point> free_cells();

  [[nodiscard]] const Search& search() const { return search_; }
  /// The cost of no route at all, and that of a route before its start.
  [[nodiscard]] Number worst() const;
  [[nodiscard]] Number neutral() const;
  [[nodiscard]] bool is_better(Number cost, Number other) const {
    return worst() > 0 ? cost < other : cost > other;
  }
  /// The cost of a route with one more move.
  [[nodiscard]] Number extended(Number route, Number move) const;
  [[nodiscard]] bool adds_costs() const {
    return search_.objective == Objective::minimize_sum ||
           search_.objective == Objective::maximize_sum;
  }

  /// What it holds so far.
  [[nodiscard]] std::uint64_t bytes() const { return state_bytes_ + footing_.bytes(); }
  Budget& budget() { return evaluator_.budget(); }

 private:
  enum class Footing : std::uint8_t { unknown, free, wall };

  std::uint32_t number_state(std::vector<Value> values);
  void enter(Node node);
  bool matches(const Place& place, Point cell, Frame& frame);
  [[nodiscard]] Point step(Point from, Point dir) const;
  void add_rule(const MoveRule& rule, Node node, std::vector<Transition>& moves);
  void add_line(const MoveRule& rule, Node node, Point dir, std::vector<Transition>& moves);
  void add_slide(const MoveRule& rule, Node node, Point dir, std::vector<Transition>& moves);
  void add_if_allowed(const MoveRule& rule, Node node, Point there, Point dir,
                      std::vector<Transition>& moves);
  void add(const Effects& effects, Number usual_cost, Transition move,
           std::vector<Transition>& moves);

  Evaluator& evaluator_;
  const Search& search_;
  RuleView view_;
  Frame frame_;
  /// A wall may be asked for in the middle of a rule that uses `frame_`.
  Frame wall_frame_;
  CellMap<Footing> footing_;
  std::unordered_map<std::vector<Value>, std::uint32_t, ValueHash> state_numbers_;
  std::vector<const std::vector<Value>*> states_;
  std::uint64_t state_bytes_ = 0;
};

}  // namespace gridproof::language
