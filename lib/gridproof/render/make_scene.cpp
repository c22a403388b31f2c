#include <algorithm>

#include <boost/iterator/transform_iterator.hpp>

#include "gridproof/core/text.hpp"
#include "gridproof/render/scene.hpp"
#include "gridproof/search/find_route.hpp"
#include "gridproof/search/survey.hpp"

namespace gridproof {
namespace {

/// The window that the options ask for, cut to the board and its ring.
Window window_of(const Extent& extent, const SceneOptions& options, SceneLimits limits) {
  const int margin = extent.has_margin ? 1 : 0;
  Cell first{-margin, -margin};
  Cell last{extent.size.rows - 1 + margin, extent.size.cols - 1 + margin};
  if (const auto middle = options.around) {
    if (middle->row < first.row || middle->col < first.col || middle->row > last.row ||
        middle->col > last.col) {
      throw Refusal(formatted("--around {},{} is off the board of {} × {}", middle->row,
                              middle->col, extent.size.rows, extent.size.cols));
    }
    const auto ahead = [&](int from, int end) {
      return from + std::min(options.radius, end - from);
    };
    first = {std::max(first.row, middle->row - options.radius),
             std::max(first.col, middle->col - options.radius)};
    last = {ahead(middle->row, last.row), ahead(middle->col, last.col)};
  }
  const Window window{first, {last.row - first.row + 1, last.col - first.col + 1}};
  if (window.size.cells() > limits.cells) {
    throw LimitError(
        formatted("expected a picture of at most {} cells, found {}; cut out a window with "
                  "--around ROW,COL and --radius K",
                  limits.cells, window.size.cells()));
  }
  return window;
}

class SceneMaker final : private SearchObserver {
 public:
  SceneMaker(Puzzle& puzzle, const SceneOptions& options, SceneDetail detail, SceneLimits limits)
      : puzzle_(puzzle),
        options_(options),
        detail_(detail),
        limits_(limits),
        scene_{puzzle, options.title, window_of(puzzle.properties().extent, options, limits)},
        slots_(puzzle.budget()),
        held_(puzzle.budget()) {}

  Scene make() && {
    const bool shows_reachable = detail_ != SceneDetail::events &&
                                 options_.show != Show::explored && options_.show != Show::route;
    // First, as it is the quickest way to a refusal.
    if (shows_reachable) survey();
    search();
    if (options_.show == Show::all) {
      for (const State state : states_in_window()) note(state);
    }
    add_vertices();
    add_edges();
    scene_.claim = options_.claim;
    return std::move(scene_);
  }

 private:
  struct Note {
    Place place;
    State state = 0;
    State parent = 0;
    VertexFacts facts = {};
  };
  struct Link {
    Vertex source;
    Vertex target;
    MoveLabel label;
  };

  [[nodiscard]] bool is_visible(State state) const {
    return !options_.around || scene_.window.contains(puzzle_.place(state).cell);
  }

  std::vector<State> states_in_window() {
    std::vector<State> states;
    scene_.window.for_each_cell([&](Cell cell) { puzzle_.add_states_at(cell, states); });
    return states;
  }

  Note& note(State state) {
    Vertex& slot = slots_[state];
    if (slot == 0) {
      if (std::ssize(notes_) == limits_.vertices) {
        throw LimitError(
            formatted("expected a picture of at most {} states, found more; narrow it with --show "
                      "route, or with --around ROW,COL and --radius K",
                      limits_.vertices));
      }
      held_.add(detail_ == SceneDetail::edges ? 400 : 128, "the graph");
      if (notes_.size() == notes_.capacity()) reserve_large(notes_, 4 * notes_.size());
      notes_.push_back({puzzle_.place(state), state, state});
      slot = static_cast<Vertex>(notes_.size());
    }
    return notes_[slot - 1];
  }

  void reached(State state, State /*parent*/, Cost distance, Side side) override {
    if (detail_ != SceneDetail::events || !is_visible(state)) return;
    note(state);
    scene_.events.push_back({state, false, side, distance});
  }

  void explored(State state, Cost distance, Side side) override {
    if (!is_visible(state)) return;
    Note& seen = note(state);
    if (side == Side::forward) seen.facts.distance = distance;
    if (detail_ == SceneDetail::events) scene_.events.push_back({state, true, side, distance});
  }

  /// Finds the distances, and stops once the window has them all.
  void survey() {
    std::size_t left = options_.around ? states_in_window().size() : 0;
    const auto is_done = [&](State state, Cost distance) {
      if (!is_visible(state)) return false;
      note(state).facts.distance = distance;
      return --left == 0;
    };
    const bool is_tree = options_.show == Show::tree;
    const Survey survey(puzzle_, {is_done, is_tree});
    for (Note& each : notes_) each.parent = survey.parent(each.state);
  }

  void search() {
    const bool is_watched = detail_ == SceneDetail::events || options_.show == Show::explored;
    if (!is_watched && !puzzle_.properties().has_goals) return;
    const Answer answer =
        find_route(puzzle_, {.algorithm = options_.algorithm, .want_routes = true},
                   is_watched ? this : nullptr);
    scene_.algorithm = answer.algorithm;
    scene_.cost = answer.cost;
    Cost distance = puzzle_.scoring().neutral();
    State parent = answer.steps.empty() ? 0 : answer.steps.front().state;
    for (const Successor& step : answer.steps) {
      distance = puzzle_.scoring().extended(distance, step.cost);
      scene_.route.push_back(puzzle_.place(step.state).cell);
      if (is_visible(step.state)) {
        Note& seen = note(step.state);
        seen.parent = parent;
        seen.facts = {distance, static_cast<std::int32_t>(scene_.route.size())};
      }
      parent = step.state;
    }
  }

  /// By place. Notes are large, so keys are sorted in their stead.
  void sort_notes() {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> keys;
    reserve_large(keys, notes_.size());
    for (const Note& each : notes_) {
      keys.emplace_back(scene_.window.index(each.place.cell),
                        std::uint64_t{each.place.layer} << 32U | keys.size());
    }
    std::ranges::sort(keys);
    std::vector<Note> sorted;
    reserve_large(sorted, notes_.size() + puzzle_.starts().size());
    for (const auto& key : keys) sorted.push_back(notes_[static_cast<std::uint32_t>(key.second)]);
    notes_ = std::move(sorted);
  }

  void add_vertices() {
    sort_notes();
    reserve_large(scene_.facts, notes_.size());
    for (Note& each : notes_) {
      each.facts.is_goal = puzzle_.is_goal(each.state);
      scene_.facts.push_back(each.facts);
      slots_[each.state] = static_cast<Vertex>(scene_.facts.size());
      if (!scene_.layers.contains(each.place.layer)) {
        scene_.layers[each.place.layer] = puzzle_.meaning(each.place.layer);
      }
    }
    for (SearchEvent& event : scene_.events) event.vertex = slots_[event.vertex] - 1;
  }

  [[nodiscard]] bool shows_edge(const Note& from, const Note& to, Cost cost) const {
    if (options_.show != Show::tree && options_.show != Show::route) return true;
    const bool is_next = options_.show == Show::tree
                             ? to.parent == from.state && to.state != from.state
                             : to.facts.route_step == from.facts.route_step + 1;
    return is_next && puzzle_.scoring().extended(from.facts.distance, cost) == to.facts.distance;
  }

  void add_edges() {
    const auto count = static_cast<Vertex>(notes_.size());
    std::vector<Link> links;
    if (detail_ == SceneDetail::edges) {
      reserve_large(links, notes_.size() * puzzle_.properties().moves.size());
    }
    Successors moves;
    for (Vertex vertex = 0; detail_ == SceneDetail::edges && vertex < count; ++vertex) {
      const Note& from = notes_[vertex];
      if (from.facts.distance == unknown_distance && puzzle_.properties().uses_time) continue;
      moves.clear();
      puzzle_.add_moves(from.state, from.facts.distance, moves);
      for (const Successor& move : moves) {
        const Vertex slot = slots_.get(move.state);
        if (slot != 0 && shows_edge(from, notes_[slot - 1], move.cost)) {
          links.push_back({vertex, slot - 1, {move.cost, move.move}});
        }
      }
    }
    add_starts(links);

    const auto ends = [](const Link& link) { return std::pair(link.source, link.target); };
    const auto label = [](const Link& link) { return link.label; };
    scene_.graph = graph_of_sorted_edges<MoveGraph>(
        boost::make_transform_iterator(links.begin(), +ends),
        boost::make_transform_iterator(links.end(), +ends),
        boost::make_transform_iterator(links.begin(), +label), static_cast<Vertex>(notes_.size()),
        static_cast<Vertex>(links.size()));
    for (Vertex vertex = 0; vertex < notes_.size(); ++vertex) {
      scene_.graph[vertex] = notes_[vertex].place;
    }
  }

  /// An entry makes the best way through the graph equal the judge's cost.
  void add_starts(std::vector<Link>& links) {
    const std::uint32_t entry_layer = scene_.layers.empty() ? 0 : scene_.layers.rbegin()->first + 1;
    const Cost neutral = puzzle_.scoring().neutral();
    for (const Successor& start : puzzle_.starts()) {
      const Vertex slot = slots_.get(start.state);
      if (slot == 0) continue;
      if (start.cost == neutral || (start.cost == 0 && !puzzle_.scoring().adds_costs())) {
        scene_.facts[slot - 1].is_start = true;
        continue;
      }
      links.push_back({static_cast<Vertex>(notes_.size()), slot - 1, {start.cost}});
      notes_.push_back({{notes_[slot - 1].place.cell, entry_layer}});
      scene_.layers[entry_layer] = {};
      scene_.facts.push_back({.distance = puzzle_.scoring().adds_costs() ? 0 : unknown_distance,
                              .route_step = scene_.facts[slot - 1].route_step == 1 ? 0 : -1,
                              .is_start = true,
                              .is_entry = true});
    }
  }

  Puzzle& puzzle_;
  const SceneOptions& options_;
  SceneDetail detail_;
  SceneLimits limits_;
  Scene scene_;
  /// 1 + the place of a state's note, or 0.
  PagedArray<Vertex> slots_;
  std::vector<Note> notes_;
  Holding held_;
};

}  // namespace

Scene make_scene(Puzzle& puzzle, const SceneOptions& options, SceneDetail detail,
                 SceneLimits limits) {
  return SceneMaker(puzzle, options, detail, limits).make();
}

}  // namespace gridproof
