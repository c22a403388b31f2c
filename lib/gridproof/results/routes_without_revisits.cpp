#include <algorithm>
#include <map>
#include <set>

#include "gridproof/results/routes.hpp"

namespace gridproof::language {
namespace {

/// Walks through every route that enters no cell twice, depth first. A move that stays enters none.
class SimpleRoutes final : public Routes {
 public:
  explicit SimpleRoutes(Model& model) : model_(model) {
    add_choices(model.starts());
    for (std::size_t first = 0; !choices_.empty() || !route_.empty();
         first = route_.empty() ? 0 : route_.back().first_choice) {
      if (choices_.size() == first) {
        leave();
      } else {
        const Transition move = choices_.back();
        choices_.pop_back();
        if (may_take(move)) take(move);
      }
    }
  }

  const std::optional<FoundRoute>& best() override { return best_; }
  CellCosts cell_costs() override { return {costs_.begin(), costs_.end()}; }
  std::vector<Point> cells_on_best() override { return {on_best_.begin(), on_best_.end()}; }
  std::string count(bool only_best, Number modulus) override {
    const Number ways = only_best ? best_ways_ : ways_;
    return std::to_string(modulus != 0 ? ways % modulus : ways);
  }
  [[nodiscard]] std::uint64_t bytes() const override { return 100 * costs_.size(); }

 private:
  struct Visit {
    Transition move;
    Number cost;
    /// Where the moves that are yet to be tried from here start.
    std::size_t first_choice;
  };

  /// Of two moves to the same node only the better counts.
  void add_choices(std::vector<Transition> moves) {
    std::ranges::sort(moves, [&](const Transition& one, const Transition& other) {
      return one.target != other.target ? other.target < one.target
                                        : model_.is_better(one.cost, other.cost);
    });
    std::ranges::unique_copy(moves, std::back_inserter(choices_), {}, &Transition::target);
  }

  bool may_take(const Transition& move) {
    if (visits_.at(move.target.cell) == 0) return true;
    for (auto visit = route_.rbegin();
         visit != route_.rend() && visit->move.target.cell == move.target.cell; ++visit) {
      model_.budget().spend();
      if (visit->move.target == move.target) return false;
    }
    return route_.back().move.target.cell == move.target.cell && move.dir == Point{};
  }

  void take(const Transition& move) {
    model_.budget().spend(10);
    const Number cost =
        model_.extended(route_.empty() ? model_.neutral() : route_.back().cost, move.cost);
    route_.push_back({move, cost, choices_.size()});
    ++visits_.at(move.target.cell);
    Number& known = costs_.try_emplace(move.target.cell, cost).first->second;
    if (model_.is_better(cost, known)) known = cost;
    if (model_.is_goal(move.target)) arrive(cost);
    std::vector<Transition> moves;
    model_.add_moves(move.target, cost, moves);
    add_choices(std::move(moves));
  }

  void leave() {
    --visits_.at(route_.back().move.target.cell);
    route_.pop_back();
  }

  void arrive(Number cost) {
    ++ways_;
    if (best_ && model_.is_better(best_->cost, cost)) return;
    model_.budget().spend(route_.size());
    if (!best_ || cost != best_->cost) {
      best_ = FoundRoute{.start = route_.front().move.target.cell, .cost = cost};
      for (auto visit = route_.begin() + 1; visit != route_.end(); ++visit) {
        best_->steps.push_back({visit[-1].move.target.cell, visit->move.target.cell,
                                visit->move.dir, visit->move.cost, visit[-1].cost});
      }
      best_ways_ = 0;
      on_best_.clear();
    }
    ++best_ways_;
    for (const Visit& visit : route_) on_best_.insert(visit.move.target.cell);
  }

  Model& model_;
  std::vector<Visit> route_;
  std::vector<Transition> choices_;
  CellMap<std::uint32_t> visits_;

  std::map<Point, Number> costs_;
  std::optional<FoundRoute> best_;
  std::set<Point> on_best_;
  Number ways_ = 0;
  Number best_ways_ = 0;
};

}  // namespace

std::unique_ptr<Routes> routes_without_revisits(Model& model) {
  return std::make_unique<SimpleRoutes>(model);
}

}  // namespace gridproof::language
