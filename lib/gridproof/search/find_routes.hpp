#pragma once

#include <span>
#include <vector>

#include "gridproof/core/case.hpp"
#include "gridproof/search/options.hpp"

namespace gridproof {

/// The cheapest route of each query. Every choice of options gives the same costs, or a Refusal.
std::vector<Answer> find_routes(const Ruleset& rules, const Board& board,
                                std::span<const Query> queries, const SearchOptions& options = {},
                                SearchStats* stats = nullptr);

inline Answer find_route(const Puzzle& puzzle, const SearchOptions& options = {}) {
  return std::move(find_routes(puzzle.rules, puzzle.board, {&puzzle.query, 1}, options).front());
}

inline bool have_same_cost(const Puzzle& one, const Puzzle& other) {
  return find_route(one).cost == find_route(other).cost;
}

/// Adds the kind and the size of the graph that `options` stand for.
void measure_graph(const Ruleset& rules, const Board& board, std::span<const Query> queries,
                   const SearchOptions& options, SearchStats& stats);

}  // namespace gridproof
