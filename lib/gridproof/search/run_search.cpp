#include <algorithm>
#include <cstdint>

#include "gridproof/graph/run_graph.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/walkway.hpp"

namespace gridproof {
namespace {

/// Which half of the search has reached a run.
enum class Stamp : std::uint8_t { none, forward, backward };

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

std::vector<State> runs_through(const StateSet& ends) {
  std::vector<State> runs;
  runs.reserve(2 * ends.states().size());
  for (const TileIndex end : ends.states()) {
    runs.insert(runs.end(), {RunGraph::run_through(end, 0), RunGraph::run_through(end, 1)});
  }
  return runs;
}

/// A path starts and ends with the names of the ends, and turns where its runs cross.
std::vector<State> tiles_along(const Terrain& terrain, std::span<const State> path) {
  const auto cell_of = [&](State run) { return terrain.cell(RunGraph::tile_of(run)); };
  Cell cell = cell_of(path.front());
  std::vector<State> tiles{terrain.index(cell)};
  for (std::size_t leg = 0; leg < path.size(); ++leg) {
    const Cell next = cell_of(path[std::min(leg + 1, path.size() - 1)]);
    int Cell::*const along = RunGraph::axis_of(path[leg]) == 0 ? &Cell::col : &Cell::row;
    for (; cell.*along != next.*along; tiles.push_back(terrain.index(cell))) {
      cell.*along += cell.*along < next.*along ? 1 : -1;
    }
  }
  return tiles;
}

}  // namespace

Outcome run_search(const Walkway& walkway, bool want_path, const MemoryBudget& memory) {
  constexpr std::string_view name = "bidirectional over straight runs";
  const Ends& ends = walkway.ends;
  for (const TileIndex start : ends.starts.states()) {
    if (ends.goals.contains(start)) return {0, {start}, 0, name};
  }
  const std::size_t names = 2 * walkway.terrain.tile_count();
  memory.require(names * (2 + (want_path ? sizeof(State) : 0)), "the search");
  ZeroedArray<Stamp> stamps(names);
  ZeroedArray<State> parents(want_path ? names : 0);
  const RunGraph graph(walkway.terrain);
  RunMarks forward(graph, stamps.data(), want_path ? parents.data() : nullptr, Stamp::forward);
  RunMarks backward(graph, stamps.data(), want_path ? parents.data() : nullptr, Stamp::backward);
  const std::vector<State> starts = runs_through(ends.starts);
  const std::vector<State> goals = runs_through(ends.goals);

  const TurnCosts costs = walkway.turn_costs.value();
  Outcome outcome =
      priced(bidirectional(Half{graph, forward, starts}, Half{graph, backward, goals}, want_path),
             costs.turn);
  outcome.algorithm = name;
  if (outcome.distance) *outcome.distance += costs.first_move;
  if (outcome.distance && want_path) outcome.path = tiles_along(walkway.terrain, outcome.path);
  return outcome;
}

}  // namespace gridproof
