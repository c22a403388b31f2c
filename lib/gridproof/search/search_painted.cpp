#include <algorithm>
#include <optional>

#include "gridproof/rules/ends.hpp"
#include "gridproof/rules/lower_bound.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/buckets.hpp"
#include "gridproof/search/strategies.hpp"

namespace gridproof {
namespace {

/// One query on a terrain of its own, which the search paints over.
template <unsigned MoveCount>
class PaintedSearch {
 public:
  PaintedSearch(const SearchJob& job, const Query& query)
      : job_(job),
        query_(query),
        terrain_(job.rules, job.board, {}, job.options.memory),
        graph_(Walk<MoveCount>(terrain_)),
        marks_(terrain_),
        ends_(ends_of(graph_.rules(), query)),
        price_(terrain_.highest_price()) {}

  [[nodiscard]] const LazyGraph<Walk<MoveCount>>& graph() const { return graph_; }

  NamedOutcome run() {
    const bool want_path = job_.options.want_routes;
    if (!job_.rules.is_unweighted()) {
      return {bucket_search<Settles::on_discovery>(graph_, marks_, ends_.starts, ends_.goals,
                                                   price_, want_path),
              "dijkstra with buckets"};
    }
    if (job_.options.algorithm == Algorithm::bfs) {
      const LazyGraph blind{BlindWalk<MoveCount, Side::forward>(terrain_)};
      return {priced(breadth_first(blind, marks_, ends_.starts, ends_.goals, want_path), price_),
              "bfs"};
    }
    if (auto outcome = try_astar()) return {std::move(*outcome), "astar with buckets"};
    if constexpr (MoveCount == 4) {
      if (looks_like_corridors()) return both_ways<Walk>();
    }
    return both_ways<BlindWalk>();
  }

 private:
  template <template <unsigned, Side> class AnyWalk>
  NamedOutcome both_ways() {
    const LazyGraph forward{AnyWalk<MoveCount, Side::forward>(terrain_)};
    const LazyGraph backward{AnyWalk<MoveCount, Side::backward>(terrain_)};
    PaintMarks<MoveCount, Side::backward> backward_marks(terrain_);
    const std::vector<State> goals = ends_.goals.states();
    return {priced(bidirectional(Half{forward, marks_, ends_.starts},
                                 Half{backward, backward_marks, goals}, job_.options.want_routes),
                   price_),
            "bidirectional"};
  }

  /// Among this many walls a cell mostly has one way on, and finding it beats trying all four.
  [[nodiscard]] bool looks_like_corridors() const {
    const std::size_t middle = terrain_.tile_count() / 2;
    const std::span sample(terrain_.tiles() + middle,
                           std::min(middle, 2 * static_cast<std::size_t>(job_.board.cols() + 1)));
    return 100 * std::ranges::count(sample, Tile::wall) > 44 * std::ssize(sample);
  }

  /// On open ground the bound is all but exact, and A* walks straight to the goal. Among walls it
  /// is ten times slower a state than a wave, so it gets a small allowance and is then wiped off.
  std::optional<Outcome> try_astar() {
    constexpr std::int64_t least_cells = 1 << 16;
    const Size size = job_.board.size();
    const bool may_pay =
        size.cells() >= least_cells || (job_.board.is_uniform() && size.cells() > 100);
    if (!may_pay || job_.options.algorithm != Algorithm::automatic || ends_.starts.size() != 1 ||
        price_ != 1 || !job_.rules.is_reversible()) {
      return std::nullopt;
    }
    const auto allowance = static_cast<std::size_t>(size.cells() / 512 + size.rows + size.cols);
    std::vector<State> painted;
    const auto is_done = [&](State state) {
      painted.push_back(state);
      return painted.size() > allowance || ends_.goals.contains(state);
    };
    const LowerBound bound(terrain_, job_.board, query_);
    Outcome outcome = bucket_search<Settles::on_exit>(
        graph_, marks_, ends_.starts, is_done, 2, job_.options.want_routes,
        [&](State state) { return bound(terrain_.cell(state)); });
    if (painted.size() <= allowance) return outcome;
    for (const State state : painted) terrain_.tiles()[state] = Tile::plain;
    return std::nullopt;
  }

  const SearchJob& job_;
  const Query& query_;
  Terrain terrain_;
  LazyGraph<Walk<MoveCount>> graph_;
  PaintMarks<MoveCount, Side::forward> marks_;
  Ends ends_;
  Weight price_;
};

template <unsigned MoveCount>
void answer(SearchJob& job, const Query& query) {
  PaintedSearch<MoveCount> search(job, query);
  job.built();
  job.answer_on(search.graph(), search.run());
}

}  // namespace

bool can_paint(const SearchJob& job) {
  const Ruleset& rules = job.rules;
  const Algorithm algorithm = job.options.algorithm;
  if (rules.is_layered() || rules.octile || !rules.cell_prices.empty() ||
      algorithm == Algorithm::dijkstra || algorithm == Algorithm::astar) {
    return false;
  }
  const auto is_small = [](CellPrice cell) { return cell.price <= highest_bucket_weight; };
  return rules.is_unweighted() ||
         (rules.step_cost <= highest_bucket_weight && std::ranges::all_of(rules.prices, is_small));
}

void search_painted(SearchJob& job) {
  for (const Query& query : job.queries) {
    switch (job.rules.moves.size()) {
      case 4: answer<4>(job, query); break;
      case 8: answer<8>(job, query); break;
      default: answer<0>(job, query);
    }
  }
}

}  // namespace gridproof
