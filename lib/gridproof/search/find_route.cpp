#include "gridproof/search/find_route.hpp"

#include "gridproof/core/board.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/search/best_first.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/explicit_graph.hpp"
#include "gridproof/search/simple_routes.hpp"
#include "gridproof/search/survey.hpp"

namespace gridproof {
namespace {

/// Tells an observer costs where a breadth-first search counts edges, and the puzzle's own states
/// where it runs on the explicit graph.
struct PricedObserver {
  SearchObserver* observer;
  Cost entry;
  Cost price;
  const ExplicitGraph* graph = nullptr;

  void reached(State state, State parent, Cost edges, Side side) const {
    if (observer != nullptr) observer->reached(own(state), own(parent), cost(edges, side), side);
  }
  void explored(State state, Cost edges, Side side) const {
    if (observer != nullptr) observer->explored(own(state), cost(edges, side), side);
  }
  [[nodiscard]] State own(State state) const {
    return graph != nullptr ? graph->state_of(state) : state;
  }
  [[nodiscard]] Cost cost(Cost edges, Side side) const {
    return edges * price + (side == Side::forward ? entry : 0);
  }
};

Outcome with_entry(Outcome outcome, Cost entry) {
  if (outcome.distance) outcome.distance = plus(*outcome.distance, entry);
  return outcome;
}

class RouteFinder {
 public:
  RouteFinder(Puzzle& puzzle, const SearchOptions& options, SearchObserver* observer)
      : puzzle_(puzzle), options_(options), observer_(observer) {
    if (options.stats != nullptr) stopwatch_.emplace();
  }

  Answer run() && {
    Answer answer = find();
    puzzle_.budget().spend(answer.explored / 4);
    if (SearchStats* const stats = options_.stats) {
      stats->graphs.insert(graph_kind_);
      stats->algorithms.insert(answer.algorithm);
      stats->explored += answer.explored;
      stats->search_seconds += stopwatch_->lap();
    }
    return answer;
  }

 private:
  [[nodiscard]] bool is_free() const { return options_.algorithm == Algorithm::automatic; }
  [[nodiscard]] bool is_reference() const { return options_.graph == GraphKind::reference; }
  [[nodiscard]] bool is_by_levels() const {
    return options_.algorithm == Algorithm::bfs || options_.algorithm == Algorithm::bidirectional;
  }

  void built(std::string_view graph_kind) {
    graph_kind_ = graph_kind;
    if (options_.stats != nullptr) options_.stats->build_seconds += stopwatch_->lap();
  }

  Answer find() {
    if (needs_every_route(puzzle_.properties()) ||
        (is_reference() && puzzle_.properties().forbids_revisits)) {
      return by_every_route();
    }
    if (is_by_levels() && !breadth_first_entry(puzzle_)) {
      throw Refusal(
          "breadth-first search would be wrong here, as moves differ in cost; use --algorithm "
          "dijkstra, astar or auto");
    }
    if (observer_ == nullptr && !is_reference() && (is_free() || is_by_levels())) {
      if (auto answer = by_kernel()) return std::move(*answer);
    }
    const Outcome outcome = by_general_search();
    return {outcome.distance,
            outcome.distance && options_.want_routes ? steps_along(puzzle_, outcome.path)
                                                     : Successors{},
            outcome.algorithm, outcome.explored};
  }

  [[nodiscard]] Answer by_every_route() const {
    if (!is_free()) throw Refusal("under 'no revisits', these rules need --algorithm auto");
    const SimpleRoutes routes(puzzle_);
    return {routes.best().empty() ? std::nullopt : std::optional(routes.best_cost()), routes.best(),
            "depth-first search of every route"};
  }

  std::optional<Answer> by_kernel() {
    const bool is_lazy = options_.graph != GraphKind::explicit_graph;
    std::optional<Walkway> walkway = is_lazy || is_free() ? puzzle_.walkway() : std::nullopt;
    if (!walkway) return std::nullopt;
    const MemoryBudget& memory = puzzle_.budget().memory();
    Outcome outcome;
    if (has_small_prices(*walkway) && is_lazy) {
      built("lazy");
      outcome = painted_search(*walkway, options_.algorithm, options_.want_routes);
    } else if (has_small_prices(*walkway)) {
      const WalkwayGraph graph = build_walkway_graph(walkway->terrain, walkway->ends, memory);
      built("explicit");
      outcome = search_walkway_graph(*walkway, graph, options_.want_routes);
    } else if (walkway->turn_costs && is_lazy && is_free()) {
      built("lazy");
      outcome = run_search(*walkway, options_.want_routes, memory);
    } else {
      return std::nullopt;
    }
    Answer answer{{}, {}, outcome.algorithm, outcome.explored};
    if (outcome.distance) answer.cost = plus(*outcome.distance, walkway->entry_cost);
    if (outcome.distance && options_.want_routes) {
      Route route;
      route.reserve(outcome.path.size());
      for (const TileIndex tile : outcome.path) route.push_back(walkway->terrain.cell(tile));
      answer.steps = steps_along(puzzle_, route);
    }
    return answer;
  }

  Outcome by_general_search() {
    const bool both_ways = options_.algorithm == Algorithm::bidirectional;
    if (both_ways && options_.graph == GraphKind::lazy) {
      throw Refusal(
          "the lazy graph cannot run these rules backward; use --graph explicit with --algorithm "
          "bidirectional");
    }
    if (is_free() && (is_reference() || options_.graph == GraphKind::explicit_graph)) {
      return by_survey(puzzle_, true);
    }
    if (!both_ways && options_.graph != GraphKind::explicit_graph) return one_way(puzzle_);
    ExplicitGraph graph(puzzle_);
    built("explicit");
    Outcome outcome = both_ways ? from_both_ends(graph) : one_way(graph);
    for (State& state : outcome.path) state = graph.state_of(state);
    return outcome;
  }

  Outcome one_way(Puzzle& puzzle) {
    if (!is_free() && !is_by_levels()) return best_first(puzzle, options_.algorithm, observer_);
    const std::optional<Cost> entry = breadth_first_entry(puzzle);
    auto outcome =
        entry && observer_ == nullptr ? puzzle.fewest_moves(options_.want_routes) : std::nullopt;
    if (!outcome) return by_survey(puzzle, false);
    return with_entry(priced(std::move(*outcome), puzzle.properties().uniform_cost.value()),
                      *entry);
  }

  Outcome by_survey(Puzzle& puzzle, bool is_explicit) {
    const Scoring scoring = puzzle.scoring();
    std::vector<State> goals;
    const auto is_done = [&](State state, Cost /*cost*/) {
      if (puzzle.is_goal(state)) goals.push_back(state);
      return !goals.empty();
    };
    const Survey survey(puzzle, {is_done, options_.want_routes, is_explicit, observer_});
    Outcome outcome{
        .explored = survey.states().size(),
        .algorithm = breadth_first_entry(puzzle) ? "bfs" : "dijkstra with a radix heap"};
    if (survey.is_exhaustive()) {
      graph_kind_ = "explicit";
      outcome.algorithm = is_explicit ? "dijkstra" : "topological order";
    }
    if (goals.empty()) return outcome;
    const State best = std::ranges::min(goals, [&](State one, State other) {
      return scoring.is_better(survey.cost(one), survey.cost(other));
    });
    outcome.distance = survey.cost(best);
    if (options_.want_routes) outcome.path = path_to(survey, best);
    return outcome;
  }

  Outcome from_both_ends(ExplicitGraph& graph) const {
    const MoveGraph& forward = graph.graph();
    std::vector<std::pair<Vertex, Vertex>> turned;
    for (const Edge edge : boost::make_iterator_range(edges(forward))) {
      if (source(edge, forward) == ExplicitGraph::origin) continue;
      turned.emplace_back(target(edge, forward), source(edge, forward));
    }
    const StateGraph backward(boost::edges_are_unsorted_multi_pass, turned.begin(), turned.end(),
                              graph.size());
    auto from_starts = dense_marks(graph.size());
    auto from_goals = dense_marks(graph.size());
    const std::vector<State> starts = start_states(graph);
    const std::vector<State> goals = graph.goals();
    const PricedObserver observer{observer_, breadth_first_entry(graph).value(),
                                  graph.properties().uniform_cost.value(), &graph};
    return with_entry(priced(bidirectional(Half{forward, from_starts, starts},
                                           Half{backward, from_goals, goals}, true, observer),
                             observer.price),
                      observer.entry);
  }

  Puzzle& puzzle_;
  const SearchOptions& options_;
  SearchObserver* observer_;
  std::optional<Stopwatch> stopwatch_;
  std::string_view graph_kind_ = "lazy";
};

}  // namespace

Answer find_route(Puzzle& puzzle, const SearchOptions& options, SearchObserver* observer) {
  return RouteFinder(puzzle, options, observer).run();
}

void measure_graph(Puzzle& puzzle, SearchStats& stats) {
  const Properties& properties = puzzle.properties();
  if (properties.is_layered || properties.uses_time || properties.extent.size.cells() > max_cells) {
    const ExplicitGraph graph(puzzle);
    stats.vertices += graph.size() - 1;
    stats.edges += num_edges(graph.graph()) - puzzle.starts().size();
    return;
  }
  // The explicit graph might not fit where the lazy search does.
  const int margin = properties.extent.has_margin ? 1 : 0;
  const Size size = properties.extent.size;
  Successors moves;
  std::vector<State> states;
  for_each_cell({size.rows + 2 * margin, size.cols + 2 * margin}, [&](Cell cell) {
    states.clear();
    puzzle.add_states_at({cell.row - margin, cell.col - margin}, states);
    if (states.empty()) return;
    moves.clear();
    puzzle.add_moves(states.front(), 0, moves);
    ++stats.vertices;
    stats.edges += moves.size();
  });
}

}  // namespace gridproof
