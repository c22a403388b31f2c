#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

/// Naive twins of the product, which share no code with it. They are slow and plain on purpose.
namespace oracle {

using Square = std::pair<int, int>;
using Walk = std::vector<Square>;

struct State {
  int row = 0;
  int col = 0;
  Square heading = {0, 0};
  std::string keys = {};
  int walls_broken = 0;

  [[nodiscard]] Square square() const { return {row, col}; }
  friend bool operator<(const State& a, const State& b) {
    return std::tie(a.row, a.col, a.heading, a.keys, a.walls_broken) <
           std::tie(b.row, b.col, b.heading, b.keys, b.walls_broken);
  }
};

using Moves = std::vector<std::pair<State, double>>;

/// One query, as states and moves.
struct Model {
  std::vector<State> starts;
  std::set<Square> goals;
  std::function<Moves(const State&)> moves;
  double first_cost = 0;
};

/// Relaxes every move until nothing changes.
std::optional<double> cheapest(const Model& model);
/// What a walk from a start to a goal costs; nothing if it is not one.
std::optional<double> cost_of(const Model& model, const Walk& walk);

/// Every cheapest walk that repeats no state, by backtracking.
std::set<Walk> cheapest_walks(const Model& model);
/// Every walk that repeats no square, by backtracking.
std::set<Walk> simple_walks(const Model& model);

}  // namespace oracle
