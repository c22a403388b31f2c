#include "gridproof/rules/terrain.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

constexpr auto most_indices = std::numeric_limits<State>::max() - 1;

/// The small letters that lie on the board together with their capitals.
std::string useful_keys(const Ruleset& rules, const Board& board) {
  std::string keys;
  for (char key = 'a'; rules.keys && key <= 'z'; ++key) {
    const char door = other_case(key);
    if (!rules.is_wall(key) && !rules.is_wall(door) && board.contains(key) &&
        board.contains(door)) {
      keys += key;
    }
  }
  return keys;
}

/// A cheapest route enters a wall at most once for each set of keys and each heading. Where steps
/// are free, a route that enters more walls is still one to count.
int useful_breaks(const Ruleset& rules, const Board& board, std::size_t keys) {
  constexpr int few = 63;
  if (rules.breaks <= few || rules.step_cost == 0) return rules.breaks;
  std::int64_t walls = 0;
  for (const char wall : rules.walls) walls += board.count(wall);
  const std::size_t visits = (keys + 1) * (rules.turn_cost > 0 ? rules.moves.size() : 1);
  return static_cast<int>(
      std::clamp<std::int64_t>(walls * static_cast<std::int64_t>(visits), few, rules.breaks));
}

/// Checks every limit, so that a refusal comes before any allocation.
std::size_t checked_size(const Ruleset& rules, const Board& board, std::size_t tiles, unsigned keys,
                         unsigned breaks, const MemoryBudget& memory) {
  const auto headings = static_cast<unsigned>(rules.turn_cost > 0 ? rules.moves.size() : 0);
  const double states =
      static_cast<double>(board.size().cells() << keys) * std::max(headings, 1U) * (breaks + 1.0);
  // Each part of a layer takes a whole number of bits, so numbering needs room beyond the count.
  const auto layer_bits =
      static_cast<unsigned>(std::bit_width(headings) + std::bit_width(breaks)) + keys;
  if (states > max_states || layer_bits >= 32 || tiles > most_indices >> layer_bits) {
    throw LimitError(formatted(
        "expected a search within the limit of 2^31 states, found {:.3g}",
        std::max(states, std::ldexp(static_cast<double>(tiles), static_cast<int>(layer_bits)))));
  }
  memory.require(
      tiles + (board.is_uniform() ? 0 : static_cast<std::uint64_t>(board.size().cells())),
      "the board");
  return tiles;
}

}  // namespace

Terrain::Layout::Layout(const Ruleset& rules, const Board& board)
    : floors(board.floors()), rows_per_floor(board.rows_per_floor()), margin(rules.margin ? 1 : 0) {
  const int height = rows_per_floor + 2 * static_cast<int>(margin);
  const int width = board.cols() + 2 * static_cast<int>(margin);
  // A longer move leaves the board just the same, and would only ask for more padding.
  const auto shortened = [&](Move move) {
    return Move{std::clamp(move.rows, -height, height), std::clamp(move.cols, -width, width),
                move.floors};
  };
  Move reach;
  for (const Move move : rules.moves) {
    const Move near = shortened(move);
    reach = {std::max(reach.rows, std::abs(near.rows)), std::max(reach.cols, std::abs(near.cols)),
             std::max(reach.floors, std::abs(near.floors))};
  }
  row_padding = reach.rows;
  stride = static_cast<TileIndex>(width) + static_cast<TileIndex>(reach.cols);

  const std::int64_t floor_tiles = (std::int64_t{height} + row_padding) * stride;
  const std::int64_t padding =
      reach.floors * floor_tiles + std::int64_t{reach.rows} * stride + reach.cols;
  origin = padding + std::int64_t{margin} * (stride + 1);
  tile_count = static_cast<std::size_t>(2 * padding + floors * floor_tiles -
                                        std::int64_t{row_padding} * stride);
  std::ranges::transform(rules.moves, offsets.begin(), [&](Move move) {
    const Move near = shortened(move);
    return near.floors * floor_tiles + std::int64_t{near.rows} * stride + near.cols;
  });
}

Terrain::Terrain(const Ruleset& rules, const Board& board, std::span<const Query> queries,
                 const MemoryBudget& memory)
    : rules_(&rules),
      layout_(rules, board),
      keys_(useful_keys(rules, board)),
      breaks_(static_cast<unsigned>(useful_breaks(rules, board, keys_.size()))),
      tiles_(checked_size(rules, board, layout_.tile_count, static_cast<unsigned>(keys_.size()),
                          breaks_, memory)),
      lowest_price_(rules.step_cost),
      highest_price_(rules.step_cost) {
  lay_tiles(board, make_legend());
  if (!rules.cell_prices.empty()) lay_prices(board, memory);
  if (rules.ends_may_be_walls) open_dead_ends(queries);
}

Tile Terrain::add_ground(Ground ground) {
  lowest_price_ = std::min(lowest_price_, ground.price);
  highest_price_ = std::max(highest_price_, ground.price);
  // The limit on states keeps the keys too few to fill the table.
  grounds_.at(ground_count_) = ground;
  return static_cast<Tile>(ground_count_++);
}

Terrain::Legend Terrain::make_legend() {
  const Ground plain{.price = rules_->step_cost};
  grounds_[low_bits(Tile::wall)] = plain;
  Legend legend;
  legend.fill(add_ground(plain));
  const auto entry = [&](char symbol) -> Tile& {
    return legend.at(static_cast<std::size_t>(symbol));
  };

  for (const auto [symbol, price] : rules_->prices) entry(symbol) = add_ground({.price = price});
  if (!rules_->water.empty()) {
    const Tile water = add_ground({.price = plain.price, .water = true});
    for (const char symbol : rules_->water) entry(symbol) = water;
  }
  if (rules_->keys) {
    for (char door = 'A'; door <= 'Z'; ++door) entry(door) = Tile::outside;
    for (const char key : keys_) {
      const std::uint32_t bit = 1U << keys_.find(key);
      entry(key) = add_ground({.price = plain.price, .key = bit});
      entry(other_case(key)) = add_ground({.price = plain.price, .door = bit});
    }
  }
  for (const char symbol : rules_->walls) entry(symbol) = Tile::wall;
  return legend;
}

void Terrain::lay_tiles(const Board& board, const Legend& legend) {
  const auto margin = static_cast<int>(layout_.margin);
  const auto tile_of = [&](char symbol) {
    return legend[static_cast<std::size_t>(symbol) % legend.size()];
  };
  const bool has_one_wall_only = ground_count_ == 1 && !rules_->keys && rules_->walls.size() == 1;

  // The array starts out plain, so the margin and an open board need no writing.
  Tile* laid = tiles();
  for (int row = -margin; row < board.rows() + margin; ++row) {
    Tile* const first = tiles() + index({row, 0});
    std::fill(laid, first - margin, Tile::outside);
    laid = first + board.cols() + margin;
    if (row < 0 || row == board.rows()) continue;
    if (board.is_uniform()) {
      if (tile_of(board[{}]) != Tile::plain) std::fill_n(first, board.cols(), tile_of(board[{}]));
    } else if (has_one_wall_only) {  // Unlike a table, a comparison is vectorised.
      std::ranges::transform(board.row(row), first, [wall = rules_->walls[0]](char symbol) {
        return symbol == wall ? Tile::wall : Tile::plain;
      });
    } else {
      std::ranges::transform(board.row(row), first, tile_of);
    }
  }
  std::fill(laid, tiles() + tile_count(), Tile::outside);
}

void Terrain::lay_prices(const Board& board, const MemoryBudget& memory) {
  memory.require(2 * tile_count() * sizeof(Weight), "the prices");
  prices_.assign(tile_count(), rules_->step_cost);
  auto price = rules_->cell_prices.begin();
  for_each_cell(board.size(), [&](Cell cell) { prices_[index(cell)] = *price++; });
  highest_price_ = std::max(highest_price_, std::ranges::max(prices_));
  lowest_price_ = std::min(lowest_price_, std::ranges::min(prices_));
}

void Terrain::open_dead_ends(std::span<const Query> queries) {
  const Tile dead_end = add_ground({.price = rules_->step_cost, .dead_end = true});
  for (const Query& query : queries) {
    for (const auto* ends : {&query.starts, &query.goals}) {
      for (const Cell end : *ends) {
        if (!is_open(end)) tiles_[index(end)] = dead_end;
      }
    }
  }
}

}  // namespace gridproof
