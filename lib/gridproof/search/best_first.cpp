#include "gridproof/search/best_first.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/property_map/function_property_map.hpp>

#include "gridproof/rules/lower_bound.hpp"
#include "gridproof/search/marks.hpp"
#include "gridproof/search/puzzle_graph.hpp"

namespace gridproof {
namespace {

std::optional<LowerBound> bound_of(Puzzle& puzzle) {
  const Properties& properties = puzzle.properties();
  if (properties.moves.empty() || properties.lowest_cost <= 0 ||
      properties.lowest_cost > std::numeric_limits<Weight>::max() ||
      puzzle.goal_cells() == nullptr) {
    return std::nullopt;
  }
  return LowerBound(properties.extent, properties.moves, *puzzle.goal_cells(),
                    properties.lowest_cost / (properties.is_octile ? octile::straight : 1),
                    properties.is_octile);
}

/// States get their records as they are met, so a short search of a huge graph stays short.
class BestFirst {
 public:
  BestFirst(Puzzle& puzzle, SearchObserver* observer)
      : puzzle_(puzzle),
        scoring_(puzzle.scoring()),
        graph_(puzzle),
        observer_(observer),
        numbers_(puzzle.budget()),
        held_(puzzle.budget()) {
    // BGL takes no negative edge, so the cheapest start is counted as free.
    if (scoring_.adds_costs() && !puzzle.starts().empty()) {
      head_start_ = std::ranges::min(puzzle.starts(), {}, &Successor::cost).cost;
    }
    records_.push_back({PuzzleGraph::origin, scoring_.neutral(), scoring_.neutral()});
  }

  Outcome run(Algorithm algorithm) && {
    const bool is_guided = algorithm == Algorithm::astar && scoring_.adds_costs();
    outcome_.algorithm = algorithm == Algorithm::astar ? "astar" : "dijkstra";
    try {
      is_guided ? astar() : dijkstra();
    } catch (const GoalSettled&) {
      // The outcome is complete.
    }
    return std::move(outcome_);
  }

  [[nodiscard]] State parent(State state) const {
    const State parent = records_[numbers_.get(state)].parent;
    return parent == PuzzleGraph::origin ? state : parent;
  }

 private:
  struct Record {
    State parent;
    Cost distance;
    Cost estimate;
    boost::default_color_type color = boost::white_color;
  };
  /// Throwing is BGL's way to end a search early.
  struct GoalSettled {};

  template <class Base>
  struct Visitor : Base {
    BestFirst* search;

    void examine_vertex(State state, const PuzzleGraph& /*graph*/) const {
      if (state != PuzzleGraph::origin) search->settle(state);
    }
    void edge_relaxed(const Successor* edge, const PuzzleGraph& /*graph*/) const {
      if (search->observer_ == nullptr) return;
      search->observer_->reached(edge->state, search->parent(edge->state),
                                 search->cost(edge->state), Side::forward);
    }
  };

  std::size_t number(State state) {
    if (state == PuzzleGraph::origin) return 0;
    State& number = numbers_[state];
    if (number == 0) {
      held_.add(2 * sizeof(Record), "the search");
      number = static_cast<State>(records_.size());
      records_.push_back({state, scoring_.worst(), scoring_.worst()});
    }
    return number;
  }
  Cost cost(State state) { return plus(records_[number(state)].distance, head_start_); }

  void settle(State state) {
    ++outcome_.explored;
    graph_.set_time(cost(state));
    if (observer_ != nullptr) observer_->explored(state, cost(state), Side::forward);
    if (outcome_.distance || !puzzle_.is_goal(state)) return;
    outcome_.distance = cost(state);
    outcome_.path = path_to(*this, state);
    if (puzzle_.properties().is_monotone) throw GoalSettled{};
  }

  auto numbering() {
    return boost::make_function_property_map<State>([this](State state) { return number(state); });
  }
  template <class Value>
  auto field(Value Record::*member) {
    return boost::make_function_property_map<State>(
        [this, member](State state) -> Value& { return records_[number(state)].*member; });
  }
  auto weights() {
    return boost::make_function_property_map<const Successor*>([this](const Successor* edge) {
      return source(edge, graph_) == PuzzleGraph::origin ? plus(edge->cost, -head_start_)
                                                         : edge->cost;
    });
  }
  [[nodiscard]] auto is_better() const {
    return [this](Cost one, Cost other) { return scoring_.is_better(one, other); };
  }
  [[nodiscard]] auto extended() const {
    return [this](Cost route, Cost move) { return scoring_.extended(route, move); };
  }

  void dijkstra() {
    const State origin = PuzzleGraph::origin;
    boost::dijkstra_shortest_paths_no_init(
        graph_, &origin, &origin + 1, field(&Record::parent), field(&Record::distance), weights(),
        numbering(), is_better(), extended(), scoring_.neutral(),
        Visitor<boost::default_dijkstra_visitor>{{}, this}, field(&Record::color));
  }

  void astar() {
    const std::optional<LowerBound> bound = bound_of(puzzle_);
    const auto guess = [&](State state) {
      return bound && state != PuzzleGraph::origin ? (*bound)(puzzle_.place(state).cell) : 0;
    };
    boost::astar_search_no_init(graph_, PuzzleGraph::origin, std::cref(guess),
                                Visitor<boost::default_astar_visitor>{{}, this},
                                field(&Record::parent), field(&Record::estimate),
                                field(&Record::distance), weights(), field(&Record::color),
                                numbering(), is_better(), extended(), infinity, Cost{0});
  }

  Puzzle& puzzle_;
  const Scoring scoring_;
  PuzzleGraph graph_;
  SearchObserver* observer_;
  /// The place of a state's record; 0, the origin's, until it has one.
  PagedArray<State> numbers_;
  std::vector<Record> records_;
  Holding held_;
  Cost head_start_ = 0;
  Outcome outcome_;
};

}  // namespace

Outcome best_first(Puzzle& puzzle, Algorithm algorithm, SearchObserver* observer) {
  try {
    if (puzzle.scoring().objective != Objective::maximize_sum) {
      return BestFirst(puzzle, observer).run(algorithm);
    }
  } catch (const boost::negative_edge&) {
    // It is refused like the objective.
  }
  throw Refusal(
      "Dijkstra's algorithm and A* would be wrong here, as a move can improve a route; use "
      "--algorithm auto");
}

}  // namespace gridproof
