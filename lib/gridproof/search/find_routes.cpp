#include "gridproof/search/find_routes.hpp"

#include <bit>
#include <utility>

#include "gridproof/search/puzzle_graph.hpp"
#include "gridproof/search/strategies.hpp"

namespace gridproof {

void SearchJob::built() {
  if (stats_ != nullptr) stats_->build_seconds += stopwatch_->lap();
}

void SearchJob::answer(const NamedOutcome& outcome, Route route) {
  Answer& result = answers.emplace_back();
  if (outcome.distance) result.cost = *outcome.distance + rules.entry_cost;
  if (options.want_routes) result.route = std::move(route);
  if (stats_ == nullptr) return;
  stats_->algorithms.insert(outcome.algorithm);
  stats_->explored += outcome.explored;
  stats_->search_seconds += stopwatch_->lap();
}

std::vector<Answer> find_routes(const Ruleset& rules, const Board& board,
                                std::span<const Query> queries, const SearchOptions& options,
                                SearchStats* stats) {
  require_sound(options, rules);
  if (stats != nullptr) measure_graph(rules, board, queries, options, *stats);
  SearchJob job(rules, board, queries, options, stats);
  if (needs_explicit_graph(options, rules)) {
    search_explicit(job);
  } else if (can_paint(job)) {
    search_painted(job);
  } else if (can_search_runs(job)) {
    search_runs(job);
  } else {
    search_lazy(job);
  }
  return std::move(job.answers);
}

void measure_graph(const Ruleset& rules, const Board& board, std::span<const Query> queries,
                   const SearchOptions& options, SearchStats& stats) {
  stats.graphs.insert(needs_explicit_graph(options, rules) ? "explicit" : "lazy");
  const Terrain terrain(rules, board, queries, options.memory);
  const PuzzleRules puzzle(terrain);
  const auto add = [&](State state) {
    ++stats.vertices;
    stats.edges += static_cast<unsigned>(std::popcount(puzzle.moves(state)));
  };
  if (rules.is_layered()) {
    std::ranges::for_each(graph_states(puzzle, queries, options.memory), add);
    return;
  }
  // A list of the open cells might not fit where the lazy search does.
  for (State state = 0; state < terrain.tile_count(); ++state) {
    if (!is_closed(terrain.tiles()[state])) add(state);
  }
}

}  // namespace gridproof
