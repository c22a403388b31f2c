#include <algorithm>
#include <cstdint>
#include <limits>

#include "gridproof/graph/run_graph.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/strategies.hpp"

namespace gridproof {
namespace {

/// Says which half of which query reached a run, so that nothing needs clearing between queries.
enum class Stamp : std::uint8_t {};

/// Marks a run under all its names. The two halves of a search share the arrays.
class RunMarks : public ParentLinks {
 public:
  /// `parents` is null where no route is wanted.
  RunMarks(const RunGraph& graph, Stamp* stamps, State* parents, Stamp own)
      : graph_(graph), stamps_(stamps), parents_(parents), own_(own) {}

  [[nodiscard]] bool has(State run) const { return stamps_[run] == own_; }
  bool claim(State run, Link parent) {
    if (has(run)) return false;
    graph_.for_each_name(run, [&](State name) {
      stamps_[name] = own_;
      if (parents_ != nullptr) parents_[name] = parent;
    });
    return true;
  }
  [[nodiscard]] State parent(State run) const { return parents_ == nullptr ? run : parents_[run]; }

 private:
  RunGraph graph_;
  Stamp* stamps_;
  State* parents_;
  Stamp own_;
};

auto first_shared(const std::vector<State>& runs, std::vector<State> others) {
  std::ranges::sort(others);
  return std::ranges::find_if(runs,
                              [&](State run) { return std::ranges::binary_search(others, run); });
}

class RunSearch {
 public:
  explicit RunSearch(SearchJob& job)
      : job_(job),
        terrain_(job.rules, job.board, {}, job.options.memory),
        graph_(terrain_),
        stamps_(checked_names()),
        parents_(job.options.want_routes ? checked_names() : 0) {}

  void answer(const Query& query) {
    const std::vector<State> starts = runs_through(query.starts);
    const std::vector<State> goals = runs_through(query.goals);
    if (const auto shared = first_shared(goals, starts); shared != goals.end()) {
      job_.answer({{0}, name}, {terrain_.cell(RunGraph::tile_of(*shared))});
    } else {
      NamedOutcome outcome{search(starts, goals), name};
      if (outcome.distance) {
        outcome.distance =
            (*outcome.distance + (job_.rules.first_move_turns ? 1 : 0)) * job_.rules.turn_cost;
      }
      job_.answer(outcome, job_.options.want_routes ? route_along(outcome.path) : Route{});
    }
    for (const TileIndex index : opened_) terrain_.tiles()[index] = Tile::wall;
    opened_.clear();
  }

 private:
  static constexpr std::string_view name = "bidirectional over straight runs";

  [[nodiscard]] std::size_t checked_names() const {
    const std::size_t names = 2 * terrain_.tile_count();
    job_.options.memory.require(names * (2 + (job_.options.want_routes ? sizeof(State) : 0)),
                                "the search");
    return names;
  }

  /// Opens the ends that are walls, if the rules allow it. No cheapest route crosses its own ends.
  std::vector<State> runs_through(const std::vector<Cell>& ends) {
    std::vector<State> runs;
    for (const Cell end : ends) {
      const TileIndex index = terrain_.index(end);
      if (!terrain_.is_open(end)) {
        if (!job_.rules.ends_may_be_walls) continue;
        terrain_.tiles()[index] = Tile::plain;
        opened_.push_back(index);
      }
      runs.insert(runs.end(), {RunGraph::run_through(index, 0), RunGraph::run_through(index, 1)});
    }
    return runs;
  }

  Outcome search(std::span<const State> starts, std::span<const State> goals) {
    if (last_stamp_ >= std::numeric_limits<std::uint8_t>::max() - 1) {
      std::fill_n(stamps_.data(), 2 * terrain_.tile_count(), Stamp{});
      last_stamp_ = 0;
    }
    State* const parents = job_.options.want_routes ? parents_.data() : nullptr;
    RunMarks forward(graph_, stamps_.data(), parents, Stamp{++last_stamp_});
    RunMarks backward(graph_, stamps_.data(), parents, Stamp{++last_stamp_});
    return bidirectional(Half{graph_, forward, starts}, Half{graph_, backward, goals},
                         job_.options.want_routes);
  }

  /// A path starts and ends with the names of the ends, and turns where its runs cross.
  [[nodiscard]] Route route_along(std::span<const State> path) const {
    if (path.empty()) return {};
    const auto cell_of = [&](State run) { return terrain_.cell(RunGraph::tile_of(run)); };
    Route route{cell_of(path.front())};
    for (std::size_t leg = 0; leg < path.size(); ++leg) {
      const Cell next = cell_of(path[std::min(leg + 1, path.size() - 1)]);
      int Cell::*const along = RunGraph::axis_of(path[leg]) == 0 ? &Cell::col : &Cell::row;
      for (Cell cell = route.back(); cell.*along != next.*along; route.push_back(cell)) {
        cell.*along += cell.*along < next.*along ? 1 : -1;
      }
    }
    return route;
  }

  SearchJob& job_;
  Terrain terrain_;
  RunGraph graph_;
  ZeroedArray<Stamp> stamps_;
  ZeroedArray<State> parents_;
  std::uint8_t last_stamp_ = 0;
  std::vector<TileIndex> opened_;
};

}  // namespace

bool can_search_runs(const SearchJob& job) {
  const Ruleset& rules = job.rules;
  return job.options.algorithm == Algorithm::automatic && rules.turn_cost > 0 &&
         rules.step_cost == 0 && rules.prices.empty() && !rules.keys && rules.breaks == 0 &&
         rules.moves == four_moves() && job.board.floors() == 1;
}

void search_runs(SearchJob& job) {
  RunSearch search(job);
  job.built();
  for (const Query& query : job.queries) search.answer(query);
}

}  // namespace gridproof
