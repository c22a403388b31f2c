#include "gridproof/results/search_results.hpp"

#include <algorithm>

#include "gridproof/core/stopwatch.hpp"
#include "gridproof/count/count_routes.hpp"
#include "gridproof/count/count_ways.hpp"
#include "gridproof/model/arithmetic.hpp"
#include "gridproof/results/regions.hpp"
#include "gridproof/results/table_puzzle.hpp"
#include "gridproof/search/find_route.hpp"
#include "gridproof/search/simple_routes.hpp"
#include "gridproof/search/survey.hpp"

namespace gridproof::language {
namespace {

/// A table needs a pass over the board, which searches that stay near their starts do not repay.
bool is_table_worth_it(const SearchHistory& history, const Instance& instance) {
  constexpr double cells_per_state = 300;
  return history.searches < 4 ||
         instance.cell_count() * static_cast<double>(history.searches) <
             cells_per_state * static_cast<double>(history.states + 20 * history.searches);
}

Value list_of(const std::vector<Point>& cells) { return Value::list({cells.begin(), cells.end()}); }

/// Whether `ways` is the number of simple routes, and a kernel can count those.
bool has_kernel_for_ways(Puzzle& puzzle) {
  const std::optional<Walkway> walkway = puzzle.walkway();
  if (!walkway || !walkway->has_two_ends()) return false;
  return walkway->has_moves(right_down_moves()) ||
         (puzzle.properties().forbids_revisits && walkway->has_moves(four_moves()));
}

}  // namespace

SearchResults::SearchResults(Evaluator& evaluator, const Search& search,
                             const std::vector<Value>& arguments, const SearchOptions& options,
                             SearchHistory& history)
    : options_(options),
      history_(history),
      store_(search.profile->moves.is_local && options.graph != GraphKind::reference &&
                     is_table_worth_it(history, evaluator.instance())
                 ? table_store(search)
                 : nullptr),
      model_(evaluator, search, arguments, store_ ? store_->states : nullptr) {
  ++history.searches;
}

SearchResults::~SearchResults() = default;

void SearchResults::choose_puzzle() {
  if (store_) puzzle_ = table_puzzle(model_, *store_);
  if (puzzle_) return;
  // The states that the interpreter numbers could fill any later table.
  if (store_ && store_->states) drop_table_store(model_.search());
  store_.reset();
  const Search& search = model_.search();
  const bool is_timed =
      options_.graph == GraphKind::timed && search.uses_time && !search.forbids_revisits;
  puzzle_ = is_timed ? timed_puzzle(model_) : interpreted_puzzle(model_);
}

void SearchResults::note_tabled_states() {
  if (!store_) return;
  const double states = model_.evaluator().instance().cell_count() * store_->table->state_count();
  history_.tabled_states += states - std::exchange(tabled_states_, states);
}

template <class Work>
auto SearchResults::with_puzzle(Work work) {
  try {
    if (!puzzle_) choose_puzzle();
    if constexpr (std::is_void_v<decltype(work(*puzzle_))>) {
      work(*puzzle_);
      return note_tabled_states();
    } else {
      auto result = work(*puzzle_);
      note_tabled_states();
      return result;
    }
  } catch (const TableOutgrown&) {
    drop_table_store(model_.search());
    store_.reset();
    puzzle_ = interpreted_puzzle(model_);
    return work(*puzzle_);
  }
}

void SearchResults::on_puzzle(const std::function<void(Puzzle&)>& work) {
  model_.evaluator().at(model_.search().at, [&] { with_puzzle(work); });
}

void SearchResults::find_best(bool want_route) {
  SearchOptions options = options_;
  options.want_routes = want_route;
  with_puzzle([&](ModelPuzzle& puzzle) {
    const Answer answer = find_route(puzzle, options);
    if (options.stats != nullptr) {
      const Stopwatch stopwatch;
      measure_graph(puzzle, *options.stats);
      options.stats->measure_seconds += stopwatch.seconds();
    }
    history_.states += answer.explored;
    cost_ = answer.cost;
    if (!cost_ || !want_route) return;
    FoundRoute route{.start = puzzle.node(answer.steps.front().state).cell};
    route.cost = puzzle.scoring().extended(puzzle.scoring().neutral(), answer.steps.front().cost);
    route.steps.reserve(answer.steps.size());
    for (const Successor& step : std::span(answer.steps).subspan(1)) {
      route.steps.push_back({route.steps.empty() ? route.start : route.steps.back().there,
                             puzzle.node(step.state).cell, offset_of(step.move), step.cost,
                             route.cost});
      route.cost = puzzle.scoring().extended(route.cost, step.cost);
    }
    if (route.cost != *cost_) throw std::logic_error("a search gave a route of another cost");
    best_ = std::move(route);
  });
  known_ = want_route ? Known::route : Known::cost;
}

std::optional<Number> SearchResults::cost() {
  if (known_ == Known::nothing) find_best(options_.want_routes || model_.search().is_route_printed);
  return cost_;
}

const std::optional<FoundRoute>& SearchResults::best() {
  if (known_ != Known::route) find_best(true);
  return best_;
}

CellValues& SearchResults::costs() {
  if (costs_) return *costs_;
  costs_ = with_puzzle([&](ModelPuzzle& puzzle) {
    const Scoring scoring = puzzle.scoring();
    auto costs = std::make_unique<CellValues>(model_.evaluator().instance(), model_.budget(),
                                              scoring.worst());
    const bool is_explicit =
        options_.graph == GraphKind::reference || options_.graph == GraphKind::explicit_graph;
    if (!is_explicit && puzzle.flood_costs(*costs)) return costs;
    const Survey survey(puzzle, {.is_reference = is_explicit});
    for (const State state : survey.states()) {
      const Point cell = puzzle.node(state).cell;
      if (scoring.is_better(survey.cost(state), costs->at(cell))) {
        costs->set(cell, survey.cost(state));
      }
    }
    return costs;
  });
  history_.states += costs_->size();
  return *costs_;
}

Regions& SearchResults::regions() {
  if (!regions_) {
    regions_ = with_puzzle(
        [&](ModelPuzzle& puzzle) { return std::make_shared<Regions>(puzzle, model_.evaluator()); });
  }
  return *regions_;
}

std::optional<Number> SearchResults::shared_region() {
  const Search& search = model_.search();
  const Profile& profile = *search.profile;
  if (!history_.regions) {
    // Once a few searches have each laid out the board, one more pass is cheap.
    if (!store_ || !profile.walls.is_constant || !profile.moves.is_constant ||
        options_.stats != nullptr || history_.searches < 3 || !with_puzzle([](ModelPuzzle& puzzle) {
          return puzzle.properties().is_reversible && puzzle.properties().is_monotone;
        })) {
      return std::nullopt;
    }
    regions();
    history_.regions = regions_;
  }
  const std::vector<Transition> starts = model_.starts();
  if (starts.size() != 1) return std::nullopt;
  return history_.regions->numbers.at(starts.front().target.cell);
}

Value SearchResults::reached(const ResultRequest& request) {
  const std::optional<Number> region = costs_ ? std::nullopt : shared_region();
  if (request.part == ResultRequest::Part::membership) {
    return region ? history_.regions->numbers.at(request.cell) == *region
                  : costs().at(request.cell) != model_.scoring().worst();
  }
  return region ? history_.regions->sizes[static_cast<std::size_t>(*region)]
                : static_cast<Number>(costs().size());
}

Value SearchResults::found() {
  const std::optional<Number> region = known_ == Known::nothing ? shared_region() : std::nullopt;
  const auto goals = region ? model_.goal_cells() : std::nullopt;
  if (!goals) return cost().has_value();
  return std::ranges::any_of(*goals, [&](Point goal) {
    return history_.regions->numbers.at(goal) == *region && model_.is_goal({goal});
  });
}

Value SearchResults::count(bool only_best, Number modulus) {
  const auto divisor = static_cast<std::uint64_t>(modulus);
  return Value::count(with_puzzle([&](ModelPuzzle& puzzle) {
    const bool may_be_quick = !only_best && options_.graph != GraphKind::explicit_graph;
    if (may_be_quick && has_kernel_for_ways(puzzle)) {
      return count_routes(puzzle, RouteKind::simple, {.modulus = divisor});
    }
    if (puzzle.properties().forbids_revisits) {
      const std::uint64_t ways = SimpleRoutes(puzzle).count(only_best);
      return std::to_string(divisor != 0 ? ways % divisor : ways);
    }
    GraphRoutes routes(puzzle);
    return count_ways(routes, only_best, divisor);
  }));
}

Value SearchResults::on_best() {
  return with_puzzle([](ModelPuzzle& puzzle) {
    std::vector<Point> cells;
    const auto add = [&](State state) { cells.push_back(puzzle.node(state).cell); };
    if (puzzle.properties().forbids_revisits) {
      const SimpleRoutes routes(puzzle);
      std::ranges::for_each(routes.states_on_best(), add);
    } else {
      const std::vector<State> states = GraphRoutes(puzzle).states_on_best();
      std::ranges::for_each(states, add);
    }
    return list_of(distinct(std::move(cells)));
  });
}

Value SearchResults::get(const ResultRequest& request) {
  switch (request.result) {
    case Result::dist: return (costs_ ? *costs_ : costs()).at(request.cell);
    case Result::region: return regions().numbers.at(request.cell);
    case Result::found: return found();
    case Result::cost: return cost().value_or(model_.scoring().worst());
    default: break;
  }
  if (request.part != ResultRequest::Part::whole) {
    return request.result == Result::reached ? reached(request)
                                             : static_cast<Number>(regions().sizes.size());
  }
  const std::pair key(request.result, request.modulus);
  if (const auto known = values_.find(key); known != values_.end()) return known->second;
  return values_[key] = compute(request);
}

Value SearchResults::compute(const ResultRequest& request) {
  switch (request.result) {
    case Result::reached: {
      std::vector<Value> cells;
      cells.reserve(costs().size());
      costs().for_each([&](Point cell, Number /*cost*/) { cells.emplace_back(cell); });
      return Value::list(std::move(cells));
    }
    case Result::farthest: {
      Number farthest = costs().size() == 0 ? 0 : -infinity;
      costs().for_each([&](Point /*cell*/, Number cost) { farthest = std::max(farthest, cost); });
      return farthest;
    }

    case Result::on_best: return on_best();
    case Result::regions: return regions().lists();
    default: return count(request.result == Result::best_ways, request.modulus);
  }
}

}  // namespace gridproof::language
