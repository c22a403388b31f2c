#include "gridproof/count/route_space.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>

#include <boost/graph/topological_sort.hpp>

#include "gridproof/core/sorting.hpp"
#include "gridproof/count/sketch.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/explicit_graph.hpp"
#include "gridproof/search/simple_routes.hpp"
#include "gridproof/search/survey.hpp"

namespace gridproof {
namespace {

Sketch without_dead_ends(const Sketch& sketch) {
  auto leads_to_goal = dense_marks(sketch.places.size());
  breadth_first(reversed(make_state_graph(sketch.places, sketch.edges)), leads_to_goal,
                sketch.goals, StateSet(), false);
  std::vector<Vertex> kept;
  for (Vertex vertex = 0; vertex < sketch.places.size(); ++vertex) {
    if (leads_to_goal.has(vertex)) kept.push_back(vertex);
  }
  return sketch.restricted_to(kept);
}

/// The moves that lie on a best route: those that give the best cost of their target or, where only
/// the worst move counts, keep that of the goal.
class TightMoves {
 public:
  explicit TightMoves(Puzzle& puzzle)
      : puzzle_(puzzle),
        scoring_(puzzle.scoring()),
        best_(scoring_.worst()),
        survey_(puzzle, {[this](State state, Cost cost) {
                  if (scoring_.is_better(cost, best_) && puzzle_.is_goal(state)) best_ = cost;
                  return scoring_.is_better(best_, cost);
                }}),
        places_(puzzle.budget()),
        held_(puzzle.budget()) {}

  Sketch sketch() && {
    if (best_ == scoring_.worst()) return {};
    // Without free moves each tight one leads to a later state, so one sweep leaves out the dead
    // ends.
    const bool can_sweep =
        scoring_.adds_costs() && puzzle_.properties().lowest_cost > 0 && !survey_.is_exhaustive();
    for (auto state = survey_.states().rbegin(); state != survey_.states().rend(); ++state) {
      if (can_sweep && !is_end(*state) && !leads_on(*state)) continue;
      held_.add(100, "the routes");
      states_.push_back(*state);
      places_[*state] = static_cast<Vertex>(states_.size());
    }
    return can_sweep ? of_kept_states() : without_dead_ends(of_kept_states());
  }

 private:
  [[nodiscard]] bool is_tight(Cost before, const Successor& move) const {
    if (places_.get(move.state) == 0) return false;
    const Cost cost = scoring_.extended(before, move.cost);
    return scoring_.adds_costs() ? cost == survey_.cost(move.state)
                                 : !scoring_.is_better(best_, cost);
  }
  bool is_end(State state) { return survey_.cost(state) == best_ && puzzle_.is_goal(state); }
  const Successors& moves_from(State state) {
    moves_.clear();
    puzzle_.add_moves(state, survey_.cost(state), moves_);
    return moves_;
  }
  bool leads_on(State state) {
    return std::ranges::any_of(moves_from(state), [&](const Successor& move) {
      return is_tight(survey_.cost(state), move);
    });
  }

  Sketch of_kept_states() {
    const auto count = static_cast<Vertex>(states_.size());
    Sketch sketch;
    for (const Successor& start : puzzle_.starts()) {
      if (is_tight(scoring_.neutral(), start)) {
        sketch.starts.push_back(count - places_[start.state]);
      }
    }
    for (Vertex vertex = 0; vertex < count; ++vertex) {
      const State state = states_[count - 1 - vertex];
      sketch.places.push_back(puzzle_.place(state));
      if (is_end(state)) {
        sketch.goals.push_back(vertex);
        continue;
      }
      for (const Successor& move : moves_from(state)) {
        if (is_tight(survey_.cost(state), move)) {
          sketch.edges.push_back({vertex, count - places_[move.state]});
        }
      }
    }
    return sketch;
  }

  Puzzle& puzzle_;
  Scoring scoring_;
  Cost best_;
  Survey survey_;
  /// Those that are kept, the last first, and 1 + the place of each among them.
  std::vector<State> states_;
  PagedArray<Vertex> places_;
  Holding held_;
  Successors moves_;
};

bool is_in_order(const Sketch& sketch) {
  return std::ranges::all_of(sketch.edges,
                             [](const WeightedEdge& edge) { return edge.source < edge.target; });
}

/// False if there is a loop.
bool sort_topologically(Sketch& sketch) {
  if (is_in_order(sketch)) return true;
  std::vector<Vertex> order;
  try {
    const StateGraph graph = make_state_graph(sketch.places, sketch.edges);
    boost::topological_sort(graph, std::back_inserter(order));
  } catch (const boost::not_a_dag&) {
    return false;
  }
  std::ranges::reverse(order);
  sketch = sketch.restricted_to(order);
  return true;
}

Sketch whole_sketch(Puzzle& puzzle) {
  ExplicitGraph built(puzzle);
  const MoveGraph& graph = built.graph();
  Sketch sketch{.starts = start_states(built), .goals = built.goals()};
  for (Vertex vertex = 0; vertex < built.size(); ++vertex) {
    sketch.places.push_back(graph[vertex]);
    for (const Vertex next : boost::make_iterator_range(adjacent_vertices(vertex, graph))) {
      if (vertex != ExplicitGraph::origin) sketch.edges.push_back({vertex, next});
    }
  }
  return sketch;
}

/// Only the states that a route without revisits enters. With a counter, the others never end.
Sketch sketch_of_visits(Puzzle& puzzle) {
  std::map<State, Vertex> vertices;
  for (const auto& [state, arrival] : SimpleRoutes(puzzle).best_visits()) vertices[state];
  Sketch sketch;
  for (auto& [state, vertex] : vertices) {
    vertex = static_cast<Vertex>(sketch.places.size());
    sketch.places.push_back(puzzle.place(state));
    if (puzzle.is_goal(state)) sketch.goals.push_back(vertex);
  }
  const auto targets_of = [&](const Successors& moves) {
    std::vector<Vertex> targets;
    for (const Successor& move : moves) {
      if (vertices.contains(move.state)) targets.push_back(vertices[move.state]);
    }
    return distinct(std::move(targets));
  };
  sketch.starts = targets_of(puzzle.starts());
  for (const auto& [state, vertex] : vertices) {
    Successors moves;
    puzzle.add_moves(state, 0, moves);
    for (const Vertex next : targets_of(moves)) sketch.edges.push_back({vertex, next});
  }
  return sketch;
}

RouteSpace space_of(const Sketch& sketch) {
  return {make_state_graph(sketch.places, sketch.edges),
          {StateSet(sketch.starts), StateSet(sketch.goals)}};
}

void give_each_vertex_a_spot(RouteSpace& space) {
  space.spots.resize(num_vertices(space.graph));
  std::iota(space.spots.begin(), space.spots.end(), 0U);
}

}  // namespace

RouteSpace shortest_route_space(Puzzle& puzzle) {
  if (needs_every_route(puzzle.properties())) {
    throw Refusal("under 'no revisits', these rules can give only routes --of simple");
  }
  Sketch sketch = TightMoves(puzzle).sketch().unambiguous(false, puzzle.budget());
  const StateSet goals(sketch.goals);
  std::erase_if(sketch.edges,
                [&](const WeightedEdge& edge) { return goals.contains(edge.source); });
  const bool is_dag = sort_topologically(sketch);
  RouteSpace space = space_of(sketch);
  space.is_dag = is_dag;
  if (!is_dag) give_each_vertex_a_spot(space);
  return space;
}

RouteSpace simple_route_space(const Terrain& terrain, const Ends& ends, bool is_symmetric,
                              const MemoryBudget& memory) {
  WalkwayGraph built = build_walkway_graph(terrain, ends, memory);
  RouteSpace space{
      .graph = std::move(built.graph), .ends = std::move(built.ends), .is_symmetric = is_symmetric};
  give_each_vertex_a_spot(space);
  return space;
}

RouteSpace simple_route_space(Puzzle& puzzle) {
  if (const std::optional<Walkway> walkway = puzzle.walkway()) {
    return simple_route_space(walkway->terrain, walkway->ends, walkway->is_reversible(),
                              puzzle.budget().memory());
  }
  if (puzzle.properties().uses_time) {
    throw Refusal("rules that use 'time' know only the best routes, so they have no --of simple");
  }
  Sketch sketch =
      needs_every_route(puzzle.properties()) ? sketch_of_visits(puzzle) : whole_sketch(puzzle);
  RouteSpace space = space_of(std::move(sketch).unambiguous(true, puzzle.budget()));
  std::map<Cell, Vertex> spots;
  for (Vertex vertex = 0; vertex < num_vertices(space.graph); ++vertex) {
    space.spots.push_back(spots.try_emplace(space.graph[vertex].cell, vertex).first->second);
  }
  space.has_shared_spots = puzzle.properties().is_layered;
  space.is_symmetric = puzzle.properties().is_reversible;
  return space;
}

}  // namespace gridproof
