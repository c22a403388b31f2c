#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "gridproof/model/cell_map.hpp"
#include "gridproof/model/evaluator.hpp"
#include "gridproof/model/slide_stops.hpp"
#include "gridproof/model/state_numbers.hpp"

namespace gridproof::language {

/// A cell with the values of the `state` variables, by their number.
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

/// What a best-first search has found so far, which makes some moves needless.
struct SearchProgress {
  /// The cost of some route to a node, or the worst.
  std::function<Number(Point, std::uint32_t)> cost_of;
  /// No move is better, if that is known.
  std::optional<Number> lowest_cost = {};
  /// By rule, state and list of targets: the best cost at which the first of them was offered.
  std::map<std::tuple<const MoveRule*, std::uint32_t, const List*>, std::pair<Number, Value>>
      offers = {};
};

/// The states and moves that the rules of one search give on one case.
class Model {
 public:
  /// `states` may have served other cases of the same search. Null asks for new numbers.
  Model(Evaluator& evaluator, const Search& search, const std::vector<Value>& arguments,
        std::shared_ptr<StateNumbers> states = {});
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  std::vector<Transition> starts();
  /// Appends the moves from `node`, for a route that has cost `time` so far.
  void add_moves(Node node, Number time, std::vector<Transition>& moves,
                 SearchProgress* progress = nullptr);
  bool is_goal(Node node);
  /// On the board or its margin, and no wall.
  bool is_free(Point cell) {
    if (!instance_.contains(cell, margin_)) return false;
    if (search_.walls.empty()) return true;
    Passability& known = passability_.at(cell);
    if (known == Passability::unknown) {
      known = is_wall(cell) ? Passability::wall : Passability::free;
    }
    return known == Passability::free;
  }
  /// The cells beyond which no goal lies; absent if one may lie anywhere.
  std::optional<std::vector<Point>> goal_cells();

  // The parts of the rules, for a table. The cells may be stand-ins.
  bool is_wall(Point cell);
  /// The points that `wall` statements name, and those that `landmarks` give.
  std::vector<Point> cells_apart(const std::vector<Expression>& landmarks, bool with_walls);
  Value directions(const MoveRule& rule, Node node);
  std::optional<Transition> try_step(const MoveRule& rule, Node node, Point there, Point dir);

  [[nodiscard]] const Search& search() const { return search_; }
  [[nodiscard]] Scoring scoring() const { return {search_.objective}; }
  [[nodiscard]] const std::optional<Value>& margin() const { return view_.margin; }
  [[nodiscard]] std::uint32_t first_state() const { return first_state_; }
  /// Requires a search with a state.
  [[nodiscard]] const StateNumbers& states() const { return *states_; }
  [[nodiscard]] Evaluator& evaluator() const { return evaluator_; }
  [[nodiscard]] Budget& budget() const { return evaluator_.budget(); }

 private:
  enum class Passability : std::uint8_t { unknown, free, wall };

  std::uint32_t number_state();
  void enter(Node node);
  bool matches(const Place& place, Point cell, Frame& frame);
  void for_each_named(const Place& place, const std::function<void(Point)>& visit);
  [[nodiscard]] Point step(Point from, Point dir) const;
  void add_rule(const MoveRule& rule, Node node);
  void add_steps(const MoveRule& rule, Node node, const Value& directions);
  void add_line(const MoveRule& rule, Node node, Point dir);
  void add_slide(const MoveRule& rule, Node node, Point dir);
  void add_jumps(const MoveRule& rule, Node node, const Value& targets);
  [[nodiscard]] bool may_skip(const MoveRule& rule) const;
  void drop_cut_corners(std::size_t first);
  /// Whether it did.
  bool add_if_allowed(const MoveRule& rule, Node node, Point there, Point dir);
  std::uint32_t state_after(const Effects& effects, std::uint32_t state);
  /// Appends a move with its cost and its state, unless it costs the worst.
  [[gnu::always_inline]] bool add(const Effects& effects, Number usual_cost, Node target,
                                  Point dir) {
    const Number cost = effects.cost ? evaluator_.number(*effects.cost, frame_) : usual_cost;
    if (cost == scoring().worst()) return false;
    if (!effects.assignments.empty()) target.state = state_after(effects, target.state);
    if (moves_->size() == longest_list) {
      throw ValueError("these rules give too many moves from one place");
    }
    Transition& move = moves_->emplace_back();
    move.target.cell = target.cell;
    move.target.state = target.state;
    move.dir = dir;
    move.cost = cost;
    return true;
  }

  Evaluator& evaluator_;
  const Instance& instance_;
  const Search& search_;
  std::int32_t margin_;
  RuleView view_;
  Frame frame_;
  /// A wall may be asked for in the middle of a rule that uses `frame_`.
  Frame wall_frame_;
  CellMap<Passability> passability_;
  std::unique_ptr<SlideStops> slide_stops_;
  std::shared_ptr<StateNumbers> states_;
  std::uint32_t first_state_ = 0;
  /// The state that `frame_` holds, and room for the next.
  std::optional<std::uint32_t> entered_;
  std::vector<Value> next_state_;
  Holding held_;

  // Of the call that is under way.
  std::vector<Transition>* moves_ = nullptr;
  /// For `try_step`.
  std::vector<Transition> tried_;
  SearchProgress* progress_ = nullptr;
};

}  // namespace gridproof::language
