#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <boost/range/iterator_range.hpp>

#include "gridproof/search/puzzle.hpp"

namespace gridproof {

/// A StateGraph or a LazyGraph as a puzzle, which can then be searched, counted on and drawn.
template <class Graph>
class GraphPuzzle : public Puzzle {
 public:
  /// The graph and the budget must outlive it. A goal is any vertex on one of `goals`.
  GraphPuzzle(const Graph& graph, const Properties& properties, Budget& budget,
              const std::vector<State>& starts, std::vector<Cell> goals)
      : Puzzle(properties, budget), graph_(graph), goals_(distinct(std::move(goals))) {
    properties_.is_monotone = true;
    for (const State start : starts) starts_.emplace_back(start);
  }

  const Successors& starts() override { return starts_; }
  void add_moves(State state, Cost /*time*/, Successors& moves) override {
    const Cell here = graph_[state].cell;
    for (const auto edge : boost::make_iterator_range(out_edges(state, graph_))) {
      const State next = target(edge, graph_);
      const Cell there = graph_[next].cell;
      moves.emplace_back(next, Move{there.row - here.row, there.col - here.col},
                         weight(edge, graph_));
    }
  }
  bool is_goal(State state) override {
    return std::ranges::binary_search(goals_, graph_[state].cell);
  }
  [[nodiscard]] Place place(State state) const override { return graph_[state]; }
  const std::vector<Cell>* goal_cells() override { return &goals_; }

 private:
  const Graph& graph_;
  Successors starts_;
  std::vector<Cell> goals_;
};

}  // namespace gridproof
