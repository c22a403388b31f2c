#include <algorithm>
#include <optional>

#include "gridproof/rules/lower_bound.hpp"
#include "gridproof/search/breadth_first.hpp"
#include "gridproof/search/buckets.hpp"
#include "gridproof/search/walkway.hpp"

namespace gridproof {
namespace {

template <unsigned MoveCount>
class PaintedSearch {
 public:
  PaintedSearch(Walkway& walkway, bool want_path)
      : walkway_(walkway),
        terrain_(walkway.terrain),
        marks_(terrain_),
        starts_(walkway.ends.starts.states()),
        goals_(walkway.ends.goals),
        price_(std::ranges::max(terrain_.prices())),
        want_path_(want_path) {}

  Outcome run(Algorithm algorithm) {
    if (!walkway_.has_one_price()) {
      return bucket_search<Settles::on_discovery>(LazyGraph(Walk<MoveCount>(terrain_)), marks_,
                                                  starts_, goals_, price_, want_path_);
    }
    if (algorithm == Algorithm::bfs) {
      const LazyGraph blind{BlindWalk<MoveCount, Side::forward>(terrain_)};
      return priced(breadth_first(blind, marks_, starts_, goals_, want_path_), price_);
    }
    if (algorithm == Algorithm::automatic) {
      if (auto outcome = try_astar()) return std::move(*outcome);
    }
    if constexpr (MoveCount == 4) {
      if (looks_like_corridors()) return both_ways<Walk>();
    }
    return both_ways<BlindWalk>();
  }

 private:
  template <template <unsigned, Side> class AnyWalk>
  Outcome both_ways() {
    const LazyGraph forward{AnyWalk<MoveCount, Side::forward>(terrain_)};
    const LazyGraph backward{AnyWalk<MoveCount, Side::backward>(terrain_)};
    PaintMarks<MoveCount, Side::backward> backward_marks(terrain_);
    return priced(bidirectional(Half{forward, marks_, starts_},
                                Half{backward, backward_marks, goals_.states()}, want_path_),
                  price_);
  }

  /// Among this many walls a cell mostly has one way on, and finding it beats trying all four.
  [[nodiscard]] bool looks_like_corridors() const {
    const std::size_t middle = terrain_.tile_count() / 2;
    const auto two_rows = 2 * static_cast<std::size_t>(terrain_.extent().size.cols + 1);
    const std::span sample(terrain_.tiles() + middle, std::min(middle, two_rows));
    return 100 * std::ranges::count(sample, Tile::wall) > 44 * std::ssize(sample);
  }

  /// On open ground the bound is all but exact, and A* walks straight to the goal. Among walls it
  /// is ten times slower a state than a wave, so it gets a small allowance and is then wiped off.
  std::optional<Outcome> try_astar() {
    constexpr std::int64_t least_cells = 1 << 16;
    const Size size = terrain_.extent().size;
    const bool may_pay = size.cells() >= least_cells || (walkway_.is_bare && size.cells() > 100);
    if (!may_pay || starts_.size() != 1 || price_ != 1 || !walkway_.is_reversible()) {
      return std::nullopt;
    }
    const auto allowance = static_cast<std::size_t>(size.cells() / 512 + size.rows + size.cols);
    std::vector<State> painted;
    const auto is_done = [&](State state) {
      painted.push_back(state);
      return painted.size() > allowance || goals_.contains(state);
    };
    std::vector<Cell> goals;
    for (const State goal : goals_.states()) goals.push_back(terrain_.cell(goal));
    const LowerBound bound(terrain_.extent(), terrain_.moves(), goals, 1);
    Outcome outcome = bucket_search<Settles::on_exit>(
        LazyGraph(Walk<MoveCount>(terrain_)), marks_, starts_, is_done, 2, want_path_,
        [&](State state) { return bound(terrain_.cell(state)); });
    outcome.algorithm = "astar with buckets";
    if (painted.size() <= allowance) return outcome;
    for (const State state : painted) terrain_.tiles()[state] = Tile::plain;
    return std::nullopt;
  }

  const Walkway& walkway_;
  Terrain& terrain_;
  PaintMarks<MoveCount, Side::forward> marks_;
  const std::vector<State>& starts_;
  const StateSet& goals_;
  Weight price_;
  bool want_path_;
};

}  // namespace

Outcome painted_search(Walkway& walkway, Algorithm algorithm, bool want_path) {
  switch (walkway.terrain.moves().size()) {
    case 4: return PaintedSearch<4>(walkway, want_path).run(algorithm);
    case 8: return PaintedSearch<8>(walkway, want_path).run(algorithm);
    default: return PaintedSearch<0>(walkway, want_path).run(algorithm);
  }
}

}  // namespace gridproof
