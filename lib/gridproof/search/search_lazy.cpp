#include "gridproof/search/graph_search.hpp"
#include "gridproof/search/strategies.hpp"

namespace gridproof {
namespace {

/// Breadth-first search on just the pieces that the ruleset uses.
template <class R>
void search_unweighted(SearchJob& job, const Terrain& terrain) {
  const LazyGraph graph{R(terrain)};
  job.options.memory.require(num_vertices(graph) * sizeof(State), "the search");
  for (const Query& query : job.queries) {
    const Ends ends = ends_of(graph.rules(), query);
    ParentMarks marks(num_vertices(graph), terrain.state_density());
    job.answer_on(
        graph,
        {priced(breadth_first(graph, marks, ends.starts, ends.goals, job.options.want_routes),
                job.rules.step_cost),
         "bfs"});
  }
}

}  // namespace

void search_lazy(SearchJob& job) {
  const Terrain terrain(job.rules, job.board, job.queries, job.options.memory);
  job.built();
  if (job.options.algorithm == Algorithm::automatic && job.rules.is_unweighted() &&
      job.rules.moves.size() == 4) {
    if (!job.rules.keys) return search_unweighted<WithBreaks<Walk<4>>>(job, terrain);
    if (job.rules.breaks == 0) return search_unweighted<WithKeys<Walk<4>>>(job, terrain);
  }
  const LazyGraph graph{PuzzleRules(terrain)};
  const GraphSearch search(graph, terrain, job.board, job.options);
  for (const Query& query : job.queries) {
    const Ends ends = ends_of(graph.rules(), query);
    job.answer_on(graph, search.one_way(query, ends.starts, ends.goals));
  }
}

}  // namespace gridproof
