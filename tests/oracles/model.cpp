#include "oracles/model.hpp"

#include <algorithm>
#include <map>

namespace oracle {
namespace {

constexpr double tolerance = 1e-7;

std::map<State, double> distances(const Model& model) {
  std::map<State, double> best;
  for (const State& start : model.starts) best[start] = model.first_cost;
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [state, distance] : best) {
      for (const auto& [next, price] : model.moves(state)) {
        if (best.contains(next) && best[next] <= distance + price + tolerance) continue;
        best[next] = distance + price;
        changed = true;
      }
    }
  }
  return best;
}

/// Collects the walks that `allows(trail, next, cost)` lets grow as far as a goal.
template <class Allows>
void extend(const Model& model, std::vector<State>& trail, const State& state, double cost,
            const Allows& allows, std::set<Walk>& found) {
  if (!allows(trail, state, cost)) return;
  trail.push_back(state);
  if (model.goals.contains(state.square())) {
    Walk walk;
    for (const State& step : trail) walk.push_back(step.square());
    found.insert(walk);
  } else {
    for (const auto& [next, price] : model.moves(state)) {
      extend(model, trail, next, cost + price, allows, found);
    }
  }
  trail.pop_back();
}

template <class Allows>
std::set<Walk> walks(const Model& model, const Allows& allows) {
  std::set<Walk> found;
  std::vector<State> trail;
  for (const State& start : model.starts) {
    extend(model, trail, start, model.first_cost, allows, found);
  }
  return found;
}

}  // namespace

std::optional<double> cheapest(const Model& model) {
  std::optional<double> least;
  for (const auto& [state, distance] : distances(model)) {
    if (model.goals.contains(state.square())) least = std::min(distance, least.value_or(distance));
  }
  return least;
}

std::optional<double> cost_of(const Model& model, const Walk& walk) {
  Moves options;
  for (const State& start : model.starts) options.emplace_back(start, model.first_cost);
  double cost = 0;
  for (const Square& square : walk) {
    const auto taken = std::ranges::find_if(
        options, [&](const auto& option) { return option.first.square() == square; });
    if (taken == options.end()) return std::nullopt;
    cost += taken->second;
    options = model.moves(taken->first);
  }
  return !walk.empty() && model.goals.contains(walk.back()) ? std::optional(cost) : std::nullopt;
}

std::set<Walk> cheapest_walks(const Model& model) {
  const auto best = distances(model);
  const double least = cheapest(model).value_or(-1);
  return walks(model, [&](const std::vector<State>& trail, const State& next, double cost) {
    const auto is_same = [&](const State& step) { return !(step < next) && !(next < step); };
    return cost <= std::min(least, best.at(next)) + tolerance &&
           std::ranges::none_of(trail, is_same);
  });
}

std::set<Walk> simple_walks(const Model& model) {
  return walks(model, [](const std::vector<State>& trail, const State& next, double /*cost*/) {
    return std::ranges::none_of(trail,
                                [&](const State& step) { return step.square() == next.square(); });
  });
}

}  // namespace oracle
