#include "gridproof/octile/many_queries.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

#include "gridproof/core/parallel.hpp"
#include "gridproof/octile/reduced_search.hpp"
#include "gridproof/search/find_routes.hpp"

namespace gridproof {
namespace {

constexpr std::size_t least_queries_to_reduce = 6;

}  // namespace

std::vector<Answer> answer_many(const Ruleset& rules, const Board& board,
                                std::span<const Query> queries, const SearchOptions& options,
                                unsigned jobs,
                                const std::function<void(std::size_t)>& on_progress) {
  require_sound(options, rules);
  std::optional<ReducedMap> reduced;
  if (options.algorithm == Algorithm::automatic && queries.size() >= least_queries_to_reduce &&
      can_reduce(rules, board)) {
    reduced.emplace(rules, board, options.memory, jobs);
  }

  // Scenarios are sorted by length, so the cores take small portions as they become free.
  const std::size_t portion = std::clamp<std::size_t>(queries.size() / jobs / 8, 1, 16);
  std::vector<Answer> answers(queries.size());
  std::atomic<std::size_t> taken = 0;
  in_parallel(
      static_cast<unsigned>(std::min<std::size_t>(jobs, queries.size())), [&](unsigned job) {
        std::optional<ReducedSearch> search;
        if (reduced) search.emplace(*reduced);
        for (std::size_t first = taken.fetch_add(portion); first < queries.size();
             first = taken.fetch_add(portion)) {
          if (job == 0 && on_progress) on_progress(first);
          const auto part = queries.subspan(first, std::min(portion, queries.size() - first));
          const auto into = answers.begin() + static_cast<std::ptrdiff_t>(first);
          if (search) {
            std::ranges::transform(part, into, [&](const Query& query) {
              return search->find(query.starts.front(), query.goals.front(), options.want_routes);
            });
          } else {
            std::ranges::move(find_routes(rules, board, part, options), into);
          }
        }
      });
  return answers;
}

}  // namespace gridproof
