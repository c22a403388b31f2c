#pragma once

#include <optional>

#include "gridproof/graph/state_graph.hpp"
#include "gridproof/rules/state_set.hpp"
#include "gridproof/search/options.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof {

/// Costs that arise only where a move differs from the one before.
struct TurnCosts {
  Cost turn = 0;
  Cost first_move = 0;
};

/// A puzzle in which every move onto an open cell is legal, whatever the route did before. The
/// states of its ends are tiles.
struct Walkway {
  Terrain terrain;
  Ends ends = {};
  /// No cell of the board is closed, or has a price of its own.
  bool is_bare = false;
  /// What every start costs.
  Cost entry_cost = 0;
  /// The prices of the terrain are the costs of the moves, and they add up.
  bool is_priced = false;
  std::optional<TurnCosts> turn_costs = {};

  [[nodiscard]] bool has_one_price() const { return is_priced && terrain.prices().size() == 1; }
  [[nodiscard]] bool has_two_ends() const {
    return ends.starts.states().size() == 1 && ends.goals.states().size() == 1;
  }
  [[nodiscard]] bool has_moves(std::span<const Move> moves) const {
    return terrain.extent().floors == 1 && std::ranges::equal(terrain.moves(), moves);
  }
  /// Whether every move can be taken back.
  [[nodiscard]] bool is_reversible() const;
};

/// The explicit graph of the open tiles, in their order.
struct WalkwayGraph {
  std::vector<TileIndex> tiles;
  StateGraph graph;
  Ends ends;
};
WalkwayGraph build_walkway_graph(const Terrain& terrain, const Ends& ends,
                                 const MemoryBudget& memory);

// The kernels. Each gives the least cost, with the tiles of the route as its path.

/// Whether the next two can search it.
bool has_small_prices(const Walkway& walkway);
/// Marks what it reaches in the terrain itself, which is used up.
Outcome painted_search(Walkway& walkway, Algorithm algorithm, bool want_path);
Outcome search_walkway_graph(const Walkway& walkway, const WalkwayGraph& built, bool want_path);

/// For the four moves with turn costs: one straight run at a time.
Outcome run_search(const Walkway& walkway, bool want_path, const MemoryBudget& memory);

}  // namespace gridproof
