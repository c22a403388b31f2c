#include "gridproof/octile/many_queries.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

#include "gridproof/core/parallel.hpp"
#include "gridproof/octile/octile_walk.hpp"
#include "gridproof/search/find_route.hpp"
#include "gridproof/search/graph_puzzle.hpp"

namespace gridproof {
namespace {

constexpr std::size_t least_queries_to_reduce = 6;

MapRoute search_whole_map(const Terrain& terrain, MapQuery query, SearchOptions options,
                          const MemoryBudget& memory) {
  if (options.algorithm == Algorithm::automatic) options.algorithm = Algorithm::astar;
  const LazyGraph graph{OctileWalk(terrain)};
  Budget budget(memory, static_cast<double>(terrain.tile_count()));
  std::vector<State> starts;
  if (terrain.is_open(query.start)) starts.push_back(terrain.index(query.start));
  GraphPuzzle puzzle(graph,
                     {.extent = terrain.extent(),
                      .is_octile = true,
                      .moves = terrain.moves(),
                      .lowest_cost = octile::straight},
                     budget, starts, {query.goal});
  const Answer answer = find_route(puzzle, options);
  return {answer.cost, cells_of(puzzle, answer.steps)};
}

}  // namespace

std::vector<MapRoute> answer_many(const Terrain& terrain, std::span<const MapQuery> queries,
                                  const SearchOptions& options, const MemoryBudget& memory,
                                  unsigned jobs,
                                  const std::function<void(std::size_t)>& on_progress) {
  std::optional<ReducedMap> reduced;
  if (options.algorithm == Algorithm::automatic && queries.size() >= least_queries_to_reduce &&
      can_reduce(terrain.extent().size)) {
    reduced.emplace(terrain, memory, jobs);
  }

  // Scenarios are sorted by length, so the cores take small portions as they become free.
  const std::size_t portion = std::clamp<std::size_t>(queries.size() / jobs / 8, 1, 16);
  std::vector<MapRoute> answers(queries.size());
  std::atomic<std::size_t> taken = 0;
  in_parallel(
      static_cast<unsigned>(std::min<std::size_t>(jobs, queries.size())), [&](unsigned job) {
        std::optional<ReducedSearch> search;
        if (reduced) search.emplace(*reduced);
        for (std::size_t first = taken.fetch_add(portion); first < queries.size();
             first = taken.fetch_add(portion)) {
          if (job == 0 && on_progress) on_progress(first);
          for (std::size_t at = first; at < std::min(first + portion, queries.size()); ++at) {
            const MapQuery query = queries[at];
            answers[at] = search ? search->find(query.start, query.goal, options.want_routes)
                                 : search_whole_map(terrain, query, options, memory);
          }
        }
      });
  return answers;
}

}  // namespace gridproof
