#pragma once

#include <span>
#include <vector>

#include "gridproof/core/case.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/search/options.hpp"
#include "gridproof/search/outcome.hpp"

/// The ways to answer the queries of a board, each compiled on its own. `find_routes` picks one.
namespace gridproof {

/// The queries of one board, and the place where their answers go.
class SearchJob {
 public:
  SearchJob(const Ruleset& ruleset, const Board& searched, std::span<const Query> asked,
            const SearchOptions& chosen, SearchStats* stats)
      : rules(ruleset), board(searched), queries(asked), options(chosen), stats_(stats) {
    if (stats_ != nullptr) stopwatch_.emplace();
  }

  /// Ends a phase of building.
  void built();
  /// Answers the next query. `route` is empty unless routes are wanted.
  void answer(const NamedOutcome& outcome, Route route);
  /// The same, where the path is one of `graph`.
  template <class Graph>
  void answer_on(const Graph& graph, const NamedOutcome& outcome) {
    Route route;
    if (options.want_routes) {
      route.reserve(outcome.path.size());
      for (const State state : outcome.path) route.push_back(graph[state].cell);
    }
    answer(outcome, std::move(route));
  }

  const Ruleset& rules;
  const Board& board;
  const std::span<const Query> queries;
  const SearchOptions& options;
  std::vector<Answer> answers;

 private:
  SearchStats* stats_;
  std::optional<Stopwatch> stopwatch_;
};

/// Any rules and any algorithm, on one explicit graph.
void search_explicit(SearchJob& job);
/// Any rules and any one-way algorithm, on the lazy graph.
void search_lazy(SearchJob& job);

/// A plain walk with small prices, marked in the terrain itself.
bool can_paint(const SearchJob& job);
void search_painted(SearchJob& job);

/// Four moves of which only the turns cost, searched one straight run at a time.
bool can_search_runs(const SearchJob& job);
void search_runs(SearchJob& job);

}  // namespace gridproof
