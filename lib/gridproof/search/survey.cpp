#include "gridproof/search/survey.hpp"

#include <boost/graph/breadth_first_search.hpp>

#include "gridproof/graph/all_white.hpp"
#include "gridproof/search/graph_routes.hpp"
#include "gridproof/search/puzzle_graph.hpp"
#include "gridproof/search/radix_heap.hpp"
#include "gridproof/search/simple_routes.hpp"

namespace gridproof {

/// The Buffer and the visitor that make Dijkstra's algorithm of BGL's breadth-first search. Where
/// all starts and all moves cost the same, the list of states is the queue.
class Survey::Frontier {
 public:
  Frontier(Survey& survey, Puzzle& puzzle, const SurveyOptions& options)
      : survey_(survey),
        scoring_(survey.scoring_),
        options_(options),
        graph_(puzzle, &survey),
        may_stop_(puzzle.properties().is_monotone) {
    const Successors& starts = puzzle.starts();
    is_in_turn_ = puzzle.properties().uniform_cost && scoring_.adds_costs() &&
                  std::ranges::all_of(
                      starts, [&](const Successor& start) { return start.cost == starts[0].cost; });
    for (const Successor& start : starts) {
      offer(start.state, scoring_.extended(scoring_.neutral(), start.cost), start.state);
    }
  }

  /// False if a move improved a route, which makes the costs worthless.
  [[gnu::flatten]] bool run() {
    const State* const no_sources = nullptr;
    boost::breadth_first_visit(graph_, no_sources, no_sources, *this, Visitor{{}, this},
                               AllWhite{});
    survey_.states_.resize(settled_);
    return !has_gained_;
  }

  bool empty() {
    if (has_gained_ || !take_next()) return true;
    current_ = survey_.states_[settled_++];
    graph_.set_time(time_ = survey_.cost(current_));
    if (options_.observer != nullptr) options_.observer->explored(current_, time_, Side::forward);
    return options_.is_done && options_.is_done(current_, time_) && may_stop_;
  }
  [[nodiscard]] State top() const { return current_; }
  void pop() {}
  /// The visitor has done it, if the edge was of use.
  void push(State /*state*/) {}

 private:
  struct Visitor : boost::default_bfs_visitor {
    Frontier* frontier;

    void tree_edge(const Successor* edge, const PuzzleGraph& /*graph*/) const {
      frontier->relax(*edge);
    }
  };

  bool take_next() {
    while (settled_ == survey_.states_.size() && !heap_.empty()) {
      const auto [merit, state] = heap_.take();
      if (merit == survey_.merits_.get(state)) survey_.states_.push_back(state);
    }
    return settled_ < survey_.states_.size();
  }

  void relax(const Successor& move) {
    const Cost cost = scoring_.extended(time_, move.cost);
    if (scoring_.is_better(cost, time_)) [[unlikely]] {
      has_gained_ = true;
    } else {
      offer(move.state, cost, current_);
    }
  }

  void offer(State state, Cost cost, State parent) {
    const std::uint64_t merit = scoring_.merit(cost);
    std::uint64_t& known = survey_.merits_[state];
    if (merit <= known) return;
    known = merit;
    if (options_.keeps_parents) survey_.parents_[state] = parent ^ state;
    if (options_.observer != nullptr) {
      options_.observer->reached(state, parent, cost, Side::forward);
    }
    is_in_turn_ ? survey_.states_.push_back(state) : heap_.push(merit, state);
  }

  Survey& survey_;
  const Scoring scoring_;
  const SurveyOptions& options_;
  PuzzleGraph graph_;
  RadixHeap heap_;
  bool may_stop_;
  bool is_in_turn_ = false;
  bool has_gained_ = false;
  std::size_t settled_ = 0;
  State current_ = 0;
  Cost time_ = 0;
};

Survey::Survey(Puzzle& puzzle, const SurveyOptions& options)
    : scoring_(puzzle.scoring()),
      identity_(puzzle.budget().spent()),
      merits_(puzzle.budget()),
      parents_(puzzle.budget()) {
  if (!options.is_reference && scoring_.objective != Objective::maximize_sum &&
      !needs_every_route(puzzle.properties()) && Frontier(*this, puzzle, options).run()) {
    return;
  }
  copy_exhaustive(puzzle);
  for (const State state : states_) {
    if (options.observer != nullptr) options.observer->explored(state, cost(state), Side::forward);
    if (options.is_done) options.is_done(state, cost(state));
  }
}

void Survey::record(State state, Cost cost, State parent) {
  states_.push_back(state);
  merits_[state] = scoring_.merit(cost);
  parents_[state] = parent ^ state;
}

void Survey::copy_exhaustive(Puzzle& puzzle) {
  is_exhaustive_ = true;
  states_.clear();
  if (puzzle.properties().forbids_revisits) {
    for (const auto& [state, visit] : SimpleRoutes(puzzle).best_visits()) {
      record(state, visit.cost, visit.parent);
    }
    return;
  }
  GraphRoutes routes(puzzle);
  const ExplicitGraph& graph = routes.graph();
  for (Vertex vertex = ExplicitGraph::origin + 1; vertex < graph.size(); ++vertex) {
    const Cost cost = routes.costs()[vertex];
    if (cost != scoring_.worst()) {
      record(graph.state_of(vertex), cost, graph.state_of(routes.parent(vertex)));
    }
  }
}

}  // namespace gridproof
