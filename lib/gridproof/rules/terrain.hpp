#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "gridproof/core/memory.hpp"
#include "gridproof/core/move.hpp"
#include "gridproof/core/rules.hpp"

namespace gridproof {

/// One cell of a terrain. For a `Walk`, the low six bits pick its price, and the high two close it
/// to searches that run forward and backward. It is an enum because stores through a plain byte may
/// alias anything, which would force a search to reload all its variables.
enum class Tile : std::uint8_t { plain = 0, wall = 0xFE, outside = 0xFF };

/// The way that a search runs, as the bit of a tile that closes it.
enum class Side : std::uint8_t { forward = 0x80, backward = 0x40 };

constexpr bool is_closed(Tile tile, Side side = Side::forward) {
  return (static_cast<std::uint8_t>(tile) & static_cast<std::uint8_t>(side)) != 0;
}
constexpr unsigned low_bits(Tile tile) { return static_cast<unsigned>(tile) & 0x3FU; }

/// A cell's place in the padded array of a terrain.
using TileIndex = std::uint32_t;

/// A board made ready for search: a byte a cell, padded so that no move needs a bounds check.
class Terrain {
 public:
  static constexpr std::size_t most_prices = 62;

  /// All plain, which takes no memory yet. `moves`, at most `max_moves`, must outlive it. Throws a
  /// LimitError if the board is too large.
  Terrain(Extent extent, std::span<const Move> moves, const MemoryBudget& memory,
          Tile outside = Tile::outside);
  /// Whether the tiles of such a terrain can be numbered.
  static bool can_hold(Extent extent, std::span<const Move> moves);

  /// Gives each cell the tile of its item of `cells`, which are in reading order.
  template <class Items, class TileOf>
  void lay(const Items& cells, TileOf tile_of) {
    const auto cols = static_cast<std::ptrdiff_t>(extent_.size.cols);
    for (int row = 0; row < extent_.size.rows; ++row) {
      const auto first = cells.begin() + row * cols;
      std::transform(first, first + cols, tiles() + index({row, 0}), tile_of);
    }
  }
  void fill(Tile tile);
  void fill_margin(Tile tile);
  /// By tile. At most `most_prices`. Without them, a step costs 1.
  void set_prices(std::span<const Weight> prices) {
    std::ranges::copy(prices, prices_.begin());
    price_count_ = prices.size();
  }

  [[nodiscard]] const Extent& extent() const { return extent_; }
  [[nodiscard]] std::span<const Move> moves() const { return moves_; }
  [[nodiscard]] std::size_t tile_count() const { return layout_.tile_count; }
  [[nodiscard]] const Tile* tiles() const { return tiles_.data(); }
  [[nodiscard]] Tile* tiles() { return tiles_.data(); }
  [[nodiscard]] std::span<const Weight> prices() const { return {prices_.data(), price_count_}; }
  /// Meaningless for a closed or painted tile, onto which a search may still look.
  [[nodiscard]] Weight price(Tile tile) const { return prices_[low_bits(tile)]; }

  /// What move number `move` adds to an index.
  [[nodiscard]] std::ptrdiff_t offset(std::size_t move) const { return layout_.offsets[move]; }
  [[nodiscard]] TileIndex index(Cell cell) const {
    const int gaps =
        extent_.floors > 1 ? cell.row / layout_.rows_per_floor * layout_.row_padding : 0;
    return static_cast<TileIndex>(layout_.origin + std::int64_t{cell.row + gaps} * layout_.stride +
                                  cell.col);
  }
  [[nodiscard]] Cell cell(TileIndex index) const {
    const auto from_corner =
        static_cast<TileIndex>(index - layout_.origin) + layout_.margin * (layout_.stride + 1);
    const auto row = static_cast<int>(from_corner / layout_.stride - layout_.margin);
    const int gaps = extent_.floors > 1 ? row / (layout_.rows_per_floor + layout_.row_padding) *
                                              layout_.row_padding
                                        : 0;
    return {row - gaps, static_cast<int>(from_corner % layout_.stride - layout_.margin)};
  }
  [[nodiscard]] bool is_open(Cell cell) const { return !is_closed(tiles_[index(cell)]); }

 private:
  struct Layout {
    Layout(Extent extent, std::span<const Move> moves);

    int rows_per_floor;
    TileIndex margin;
    int row_padding = 0;
    TileIndex stride = 0;
    std::int64_t origin = 0;
    std::size_t tile_count = 0;
    std::array<std::ptrdiff_t, max_moves> offsets;
  };

  Extent extent_;
  std::span<const Move> moves_;
  Layout layout_;
  ZeroedArray<Tile> tiles_;
  /// One for every value of `low_bits`.
  std::array<Weight, 64> prices_{1, 1};
  std::size_t price_count_ = 2;
};

}  // namespace gridproof
