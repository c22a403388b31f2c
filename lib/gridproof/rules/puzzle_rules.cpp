#include "gridproof/rules/puzzle_rules.hpp"

#include <bit>

namespace gridproof {
namespace {

std::optional<Step> step_onto(const PuzzleRules& rules, State state, Cell cell) {
  for (MoveMask mask = rules.moves(state); mask != 0; mask &= mask - 1) {
    const Step step = rules.step(state, static_cast<unsigned>(std::countr_zero(mask)));
    if (rules.place(step.target).cell == cell) return step;
  }
  return std::nullopt;
}

}  // namespace

Weight highest_weight(const Terrain& terrain) {
  const Ruleset& rules = terrain.rules();
  return terrain.highest_price() * (rules.octile ? octile::diagonal : 1) + rules.turn_cost;
}

LayerMeaning explain_layer(const PuzzleRules& rules, std::uint32_t layer) {
  LayerMeaning meaning;
  if (const auto heading = rules.value(layer)) {
    meaning.heading = rules.terrain().rules().moves[heading - 1];
  }
  const auto& with_keys = rules.inner();
  const std::uint32_t below = rules.inner_state(layer);
  const std::string& keys = rules.terrain().keys();
  for (std::size_t key = 0; key < keys.size(); ++key) {
    if ((with_keys.value(below) >> key & 1U) != 0) meaning.keys += keys[key];
  }
  meaning.walls_broken = static_cast<int>(with_keys.inner_state(below));
  return meaning;
}

Replay replay(const PuzzleRules& rules, std::span<const Cell> route) {
  const Terrain& terrain = rules.terrain();
  if (route.empty() || !terrain.is_open(route.front())) return {};
  Replay result{1, terrain.rules().entry_cost};
  State state = rules.start_state(terrain.index(route.front()));
  for (const Cell cell : route.subspan(1)) {
    const auto step = step_onto(rules, state, cell);
    if (!step) break;
    state = step->target;
    result.cost += step->weight;
    ++result.legal_cells;
  }
  return result;
}

}  // namespace gridproof
