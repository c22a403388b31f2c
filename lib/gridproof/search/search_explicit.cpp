#include <optional>

#include "gridproof/search/graph_search.hpp"
#include "gridproof/search/puzzle_graph.hpp"
#include "gridproof/search/strategies.hpp"

namespace gridproof {

void search_explicit(SearchJob& job) {
  const Terrain terrain(job.rules, job.board, job.queries, job.options.memory);
  const StateGraph graph = build_puzzle_graph(terrain, job.queries, job.options.memory);
  const bool suits_both_ways = job.rules.is_unweighted() && job.rules.is_reversible();
  const bool both_ways = job.options.algorithm == Algorithm::bidirectional ||
                         (job.options.algorithm == Algorithm::automatic && suits_both_ways);
  std::optional<StateGraph> reverse;
  if (both_ways && !job.rules.is_reversible()) {
    job.options.memory.require(3 * graph_bytes(0, num_vertices(graph), num_edges(graph)),
                               "the graph and its reverse");
    reverse.emplace(reversed(graph));
  }
  job.built();

  const GraphSearch search(graph, terrain, job.board, job.options);
  for (const Query& query : job.queries) {
    const Ends ends = vertex_ends(graph, terrain, query);
    job.answer_on(graph, both_ways ? search.both_ways(reverse ? *reverse : graph, ends)
                                   : search.one_way(query, ends.starts, ends.goals));
  }
}

}  // namespace gridproof
