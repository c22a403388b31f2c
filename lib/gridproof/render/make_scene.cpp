#include <algorithm>
#include <bit>

#include <boost/range/iterator_range.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/render/scene.hpp"
#include "gridproof/search/graph_search.hpp"

namespace gridproof {
namespace {

class SceneMaker {
 public:
  SceneMaker(const Puzzle& puzzle, const SceneOptions& options, SceneDetail detail,
             SceneLimits limits)
      : options_(options),
        detail_(detail),
        limits_(limits),
        scene_{puzzle, options.title, window_of(puzzle, options, limits)},
        terrain_(puzzle, options.memory),
        graph_(PuzzleRules(terrain_)),
        ends_(ends_of(rules(), puzzle.query)),
        search_options_{
            .algorithm = options.algorithm, .memory = options.memory, .want_routes = true},
        search_(graph_, terrain_, puzzle.board, search_options_),
        slots_(checked_state_count(), terrain_.state_density()) {}

  Scene make() && {
    const bool shows_reachable = detail_ != SceneDetail::events &&
                                 options_.show != Show::explored && options_.show != Show::route;
    // First, as it is the quickest way to a refusal.
    if (shows_reachable) survey();
    search();
    if (options_.show == Show::all && !scene_.puzzle.rules.is_layered()) {
      scene_.window.for_each_cell([&](Cell cell) {
        if (terrain_.is_open(cell)) note(terrain_.index(cell));
      });
    }
    build_graph();
    follow_claim();
    return std::move(scene_);
  }

 private:
  struct Note {
    State state = 0;
    State parent = 0;
    VertexFacts facts;
  };

  struct SearchObserver {
    SceneMaker& maker;

    void reached(State state, State /*parent*/, Cost distance, Side side) {
      maker.saw(state, false, distance, side);
    }
    void explored(State state, Cost distance, Side side) { maker.saw(state, true, distance, side); }
  };

  struct SurveyObserver {
    SceneMaker& maker;
    std::int64_t left_to_explore;

    void reached(State state, State parent, Cost distance, Side /*side*/) {
      if (!maker.is_visible(state)) return;
      Note& note = maker.note(state);
      if (note.facts.distance == unknown_distance || distance < note.facts.distance) {
        note = {state, parent, {distance}};
      }
    }
    void explored(State state, Cost /*distance*/, Side /*side*/) {
      left_to_explore -= maker.is_visible(state) ? 1 : 0;
    }
  };

  [[nodiscard]] const PuzzleRules& rules() const { return graph_.rules(); }
  [[nodiscard]] bool is_visible(State state) const {
    return !options_.around || scene_.window.contains(graph_[state].cell);
  }

  [[nodiscard]] std::size_t checked_state_count() const {
    options_.memory.require(2 * rules().state_count() * sizeof(State), "the search");
    return rules().state_count();
  }

  Note& note(State state) {
    if (slots_[state] == 0) {
      if (std::ssize(notes_) == limits_.vertices) refuse_too_many_states(limits_.vertices);
      if (std::has_single_bit(notes_.size())) {
        options_.memory.require(notes_.size() * 256, "the graph");
      }
      notes_.push_back({state, state, {}});
      slots_[state] = static_cast<Vertex>(notes_.size());
    }
    return notes_[slots_[state] - 1];
  }

  void saw(State state, bool is_explored, Cost distance, Side side) {
    const bool records = detail_ == SceneDetail::events;
    if (!(records || (is_explored && options_.show == Show::explored)) || !is_visible(state)) {
      return;
    }
    Note& seen = note(state);
    if (is_explored && side == Side::forward) seen.facts.distance = distance;
    if (records) {
      scene_.events.push_back(
          {state, is_explored, side,
           distance + (side == Side::forward ? scene_.puzzle.rules.entry_cost : 0)});
    }
  }

  /// Finds the distances, and stops once the window has them all.
  void survey() {
    SurveyObserver observer{*this, max_states};
    if (options_.around && !scene_.puzzle.rules.is_layered()) {
      observer.left_to_explore = 0;
      scene_.window.for_each_cell(
          [&](Cell cell) { observer.left_to_explore += terrain_.is_open(cell) ? 1 : 0; });
    }
    search_.survey(
        ends_.starts, [&](State /*state*/) { return observer.left_to_explore == 0; }, observer);
  }

  void search() {
    const Puzzle& puzzle = scene_.puzzle;
    require_sound(search_options_, puzzle.rules);
    const bool both_ways = options_.algorithm == Algorithm::bidirectional;
    if (both_ways && puzzle.rules.is_layered()) {
      throw Refusal("--algorithm bidirectional cannot be drawn under keys or broken walls");
    }
    SearchObserver observer{*this};
    const NamedOutcome outcome =
        both_ways ? search_.both_ways(LazyGraph(Walk<0, Side::backward>(terrain_)), ends_, observer)
                  : search_.one_way(puzzle.query, ends_.starts, ends_.goals, observer);
    scene_.algorithm = outcome.algorithm;
    if (outcome.distance) scene_.cost = *outcome.distance + puzzle.rules.entry_cost;

    Cost distance = 0;
    for (std::size_t step = 0; step < outcome.path.size(); ++step) {
      const State state = outcome.path[step];
      const State parent = outcome.path[step == 0 ? 0 : step - 1];
      for (const LazyEdge edge : boost::make_iterator_range(out_edges(parent, graph_))) {
        if (target(edge, graph_) == state) distance += weight(edge, graph_);
      }
      scene_.route.push_back(graph_[state].cell);
      if (is_visible(state)) {
        note(state) = {state, parent, {distance, static_cast<std::int32_t>(step) + 1}};
      }
    }
  }

  [[nodiscard]] bool shows_edge(const Note& from, const Note& to) const {
    if (options_.show == Show::tree) return to.parent == from.state;
    return options_.show != Show::route || to.facts.route_step == from.facts.route_step + 1;
  }

  void build_graph() {
    std::ranges::sort(notes_, {}, &Note::state);
    const Weight entry_cost = scene_.puzzle.rules.entry_cost;
    std::vector<Place> places;
    for (Note& each : notes_) {
      places.push_back(graph_[each.state]);
      slots_[each.state] = static_cast<Vertex>(places.size());
      if (!scene_.layers.contains(places.back().layer)) {
        scene_.layers[places.back().layer] = explain_layer(rules(), places.back().layer);
      }
      if (each.facts.distance != unknown_distance) each.facts.distance += entry_cost;
      each.facts.is_start = entry_cost == 0 && std::ranges::binary_search(ends_.starts, each.state);
      each.facts.is_goal = ends_.goals.contains(each.state);
      scene_.facts.push_back(each.facts);
    }
    for (SearchEvent& event : scene_.events) event.vertex = slots_[event.vertex] - 1;

    std::vector<WeightedEdge> edges;
    for (Vertex vertex = 0; detail_ == SceneDetail::edges && vertex < notes_.size(); ++vertex) {
      for (const LazyEdge edge :
           boost::make_iterator_range(out_edges(notes_[vertex].state, graph_))) {
        const Vertex slot = slots_[target(edge, graph_)];
        if (slot != 0 && shows_edge(notes_[vertex], notes_[slot - 1])) {
          edges.push_back({vertex, slot - 1, weight(edge, graph_)});
        }
      }
    }
    // An entry makes the cheapest way through the graph equal the judge's cost.
    for (const State start : ends_.starts) {
      if (entry_cost == 0 || slots_[start] == 0) continue;
      edges.push_back({static_cast<Vertex>(places.size()), slots_[start] - 1, entry_cost});
      places.push_back({graph_[start].cell, 1U << rules().layer_bits()});
      scene_.layers[places.back().layer] = {};
      scene_.facts.push_back({.distance = 0,
                              .route_step = note(start).facts.route_step == 1 ? 0 : -1,
                              .is_start = true,
                              .is_entry = true});
    }
    scene_.graph = make_state_graph(places, edges);
  }

  void follow_claim() {
    if (options_.claimed.empty()) return;
    scene_.claimed = options_.claimed;
    scene_.claim_report = check_route(scene_.puzzle, scene_.claimed);
    if (const auto& fault = scene_.claim_report.fault) {
      scene_.claimed.resize(std::min(fault->index + 1, scene_.claimed.size()));
    }
  }

  const SceneOptions& options_;
  SceneDetail detail_;
  SceneLimits limits_;
  Scene scene_;
  Terrain terrain_;
  LazyGraph<PuzzleRules> graph_;
  Ends ends_;
  SearchOptions search_options_;
  GraphSearch<LazyGraph<PuzzleRules>> search_;
  ZeroedArray<Vertex> slots_;  // 1 + the place of a state's note, or 0.
  std::vector<Note> notes_;
};

}  // namespace

Scene make_scene(const Puzzle& puzzle, const SceneOptions& options, SceneDetail detail,
                 SceneLimits limits) {
  return SceneMaker(puzzle, options, detail, limits).make();
}

}  // namespace gridproof
