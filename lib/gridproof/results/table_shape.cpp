// Reads off a filled table the properties that kernels ask for.
#include <algorithm>
#include <limits>

#include "gridproof/results/move_table.hpp"

namespace gridproof::language {
namespace {

class ShapeFinder {
 public:
  ShapeFinder(const MoveTable& table, const std::vector<std::uint32_t>& states,
              const std::vector<std::size_t>& kinds, bool reads_here)
      : table_(table),
        states_(states),
        kinds_(kinds),
        heres_(kinds.data(), reads_here ? kinds.size() : 1) {}

  TableShape run() && {
    shape_.legend.fill(Tile::wall);
    shape_.is_walkway = table_.slots().size() == table_.offsets().size() &&
                        std::ranges::count(table_.offsets(), Move{}) == 0;
    for (const std::size_t kind : kinds_) survey_kind(kind);
    shape_.is_reversible = states_.size() == 1 && is_reversible();
    if (!shape_.is_walkway) return std::move(shape_);
    if (!has_prices_ || shape_.prices.size() > Terrain::most_prices) {
      shape_.prices.clear();
      for (const std::size_t kind : open_) shape_.legend[kind] = Tile::plain;
      shape_.turn_costs = turn_costs();
    }
    return std::move(shape_);
  }

 private:
  /// Shows `visit` every way onto a kind of cell.
  template <class Visit>
  void for_each_way(std::size_t there, Visit visit) const {
    for (const std::uint32_t state : states_) {
      for (const std::size_t here : heres_) {
        for (std::size_t slot = 0; slot < table_.slots().size(); ++slot) {
          visit(state, table_.row(state, here) + there, slot);
        }
      }
    }
  }

  void survey_kind(std::size_t kind) {
    Cost lowest = infinity;
    Cost highest = -infinity;
    bool has_illegal = false;
    for_each_way(kind, [&](std::uint32_t /*state*/, std::size_t entry, std::size_t slot) {
      has_illegal = has_illegal || !table_.is_legal(entry, slot);
      if (!table_.is_legal(entry, slot)) return;
      lowest = std::min(lowest, table_.cost(entry, slot));
      highest = std::max(highest, table_.cost(entry, slot));
    });
    if (lowest > highest) return;
    shape_.lowest_cost = std::min(shape_.lowest_cost, lowest);
    shape_.highest_cost = std::max(shape_.highest_cost, highest);
    shape_.is_walkway = shape_.is_walkway && !has_illegal;
    open_.push_back(kind);
    has_prices_ = has_prices_ && lowest == highest && std::in_range<Weight>(lowest);
    const auto price = std::ranges::find(shape_.prices, static_cast<Weight>(lowest));
    shape_.legend[kind] = static_cast<Tile>(price - shape_.prices.begin());
    if (price == shape_.prices.end()) shape_.prices.push_back(static_cast<Weight>(lowest));
  }

  [[nodiscard]] bool is_reversible() const {
    const std::vector<Move>& offsets = table_.offsets();
    const auto leads = [&](std::size_t here, std::size_t there, Move move) {
      const auto offset = std::ranges::find(offsets, move);
      return offset != offsets.end() &&
             table_.mask(table_.row(states_[0], here) + there,
                         static_cast<std::size_t>(offset - offsets.begin())) != 0;
    };
    return std::ranges::all_of(offsets, [&](Move move) {
      return std::ranges::all_of(heres_, [&](std::size_t one) {
        return std::ranges::all_of(kinds_, [&](std::size_t other) {
          return leads(one, other, move) == leads(other, one, -move);
        });
      });
    });
  }

  /// The state after a move tells that move, and only a move that differs from it costs anything.
  [[nodiscard]] std::optional<TurnCosts> turn_costs() const {
    if (table_.offsets() != four_moves() || states_.size() != 5 || open_.empty()) {
      return std::nullopt;
    }
    const std::size_t first = table_.row(states_[0], heres_[0]) + open_[0];
    const TurnCosts costs{
        table_.cost(table_.row(table_.next_state(first, 0), heres_[0]) + open_[0], 1),
        table_.cost(first, 0)};
    bool fits = costs.turn > 0 && (costs.first_move == 0 || costs.first_move == costs.turn);
    for (const std::size_t kind : open_) {
      for_each_way(kind, [&](std::uint32_t state, std::size_t entry, std::size_t slot) {
        const std::uint32_t next = table_.next_state(first, slot);
        const Cost cost = state == states_[0] ? costs.first_move : state == next ? 0 : costs.turn;
        fits = fits && table_.next_state(entry, slot) == next && table_.cost(entry, slot) == cost;
      });
    }
    return fits ? std::optional(costs) : std::nullopt;
  }

  const MoveTable& table_;
  const std::vector<std::uint32_t>& states_;
  const std::vector<std::size_t>& kinds_;
  std::span<const std::size_t> heres_;
  /// The kinds that some move enters.
  std::vector<std::size_t> open_;
  bool has_prices_ = true;
  TableShape shape_;
};

}  // namespace

TableShape shape_of(const MoveTable& table, const std::vector<std::uint32_t>& states,
                    const std::vector<std::size_t>& kinds, bool reads_here) {
  return ShapeFinder(table, states, kinds, reads_here).run();
}

}  // namespace gridproof::language
