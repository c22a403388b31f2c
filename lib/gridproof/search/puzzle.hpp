#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridproof/core/budget.hpp"
#include "gridproof/core/scoring.hpp"
#include "gridproof/search/walkway.hpp"

namespace gridproof {

/// A legal move, or a start.
struct Successor {
  /// So that a list can make one in its place.
  Successor(State target, Move offset = {}, Cost price = 0)
      : state(target), move(offset), cost(price) {}

  State state;
  Move move;
  Cost cost;
};
using Successors = std::vector<Successor>;

/// What is known of a puzzle before any search. Each property is proven, or else left out.
struct Properties {
  Extent extent = {};
  Scoring scoring = {};
  /// Costs are lengths, in the units of octile.hpp.
  bool is_octile = false;
  /// A cell may have several states.
  bool is_layered = false;
  /// The moves from a state depend on its best cost.
  bool uses_time = false;
  bool forbids_revisits = false;
  bool has_goals = true;

  /// No move makes a route better, so a search may stop at the first goal.
  bool is_monotone = false;
  /// Every move can be taken back.
  bool is_reversible = false;
  /// What every move costs.
  std::optional<Cost> uniform_cost = {};
  /// If not empty, every move is one of these, and costs `lowest_cost` or more.
  std::span<const Move> moves = {};
  Cost lowest_cost = 0;
};

/// How a picture shows a cell of the board.
struct CellLook {
  char symbol = '.';
  bool is_wall = false;
  /// The symbol means something to the rules, as a monster, a key or a door does.
  bool is_special = false;
};

/// What the states of one layer remember.
struct LayerMeaning {
  /// Such as "keys={a}, heading=left".
  std::string name = {};
  /// The values alone, in a few characters.
  std::string badge = {};
  /// Set where a direction is all that it remembers.
  std::optional<Move> heading = {};
};

class Survey;

/// The states and moves of one search, whatever rules they come from. States may be numbered as
/// they are met, so asking for moves changes the object.
class Puzzle {
 public:
  Puzzle(const Properties& properties, Budget& budget) : properties_(properties), budget_(budget) {}
  Puzzle(const Puzzle&) = delete;
  Puzzle& operator=(const Puzzle&) = delete;
  virtual ~Puzzle() = default;

  [[nodiscard]] const Properties& properties() const { return properties_; }
  [[nodiscard]] const Scoring& scoring() const { return properties_.scoring; }
  [[nodiscard]] Budget& budget() const { return budget_; }

  virtual const Successors& starts() = 0;
  /// Appends the moves from `state`, for a route that has cost `time` so far.
  virtual void add_moves(State state, Cost time, Successors& moves) = 0;
  virtual bool is_goal(State state) = 0;
  [[nodiscard]] virtual Place place(State state) const = 0;

  /// Appends the states of a cell that are known without a search. No route need reach them.
  virtual void add_states_at(Cell /*cell*/, std::vector<State>& /*states*/) {}
  /// Cells beyond which no goal lies; null if one may lie anywhere.
  virtual const std::vector<Cell>* goal_cells() { return nullptr; }

  // Shortcuts that a kernel may ask for.

  /// As `add_moves`, but it may leave out moves that cannot improve on what `known` has found.
  virtual void add_useful_moves(State state, Cost time, const Survey& /*known*/,
                                Successors& moves) {
    add_moves(state, time, moves);
  }
  /// Each call makes a new one.
  virtual std::optional<Walkway> walkway() { return std::nullopt; }
  /// The map of an octile puzzle whose moves cost just their length, for an OctileWalk.
  virtual std::optional<Terrain> octile_map() { return std::nullopt; }
  /// By a breadth-first search of its own.
  virtual std::optional<Outcome> fewest_moves(bool /*want_path*/) { return std::nullopt; }

  // For pictures.

  virtual CellLook look(Cell /*cell*/) { return {}; }
  virtual LayerMeaning meaning(std::uint32_t /*layer*/) { return {}; }
  /// Such as "keys, heading".
  [[nodiscard]] virtual std::string state_names() const { return {}; }

 protected:
  Properties properties_;

 private:
  Budget& budget_;
};

/// What each start costs, if the fewest moves are the best route.
std::optional<Cost> breadth_first_entry(Puzzle& puzzle);
std::vector<State> start_states(Puzzle& puzzle);
Route cells_of(const Puzzle& puzzle, const Successors& steps);

/// The best start and moves that lead through the states of `path`.
Successors steps_along(Puzzle& puzzle, std::span<const State> path);
/// The same for cells. Requires that a cell settles which move is meant.
Successors steps_along(Puzzle& puzzle, const Route& route);

}  // namespace gridproof
