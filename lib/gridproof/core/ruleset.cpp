#include "gridproof/core/ruleset.hpp"

#include <algorithm>

#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {

std::vector<Move> four_moves() { return {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}; }

std::vector<Move> eight_moves() {
  return {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
}

std::vector<Move> knight_moves() {
  return {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
}

std::vector<Move> right_down_moves() { return {{0, 1}, {1, 0}}; }

std::vector<Move> six_moves() { return {{0, 0, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}, {0, 0, 1}}; }

bool Ruleset::is_reversible() const {
  return !is_layered() && std::ranges::all_of(moves, [&](Move move) {
    return std::ranges::find(moves, -move) != moves.end();
  });
}

std::string cost_text(const Ruleset& rules, Cost cost) {
  return rules.octile ? formatted("{:.8f}", octile::length(cost)) : std::to_string(cost);
}

}  // namespace gridproof
