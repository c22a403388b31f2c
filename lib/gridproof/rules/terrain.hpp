#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "gridproof/core/case.hpp"
#include "gridproof/core/memory.hpp"
#include "gridproof/core/rules.hpp"

namespace gridproof {

/// One cell of a terrain. The low six bits pick its `Ground`; the high two close it to searches
/// that run forward and backward. It is an enum because stores through a plain byte may alias
/// anything, which would force a search to reload all its variables.
enum class Tile : std::uint8_t { plain = 0, wall = 0xFE, outside = 0xFF };

/// The way that a search runs, as the bit of a tile that closes it.
enum class Side : std::uint8_t { forward = 0x80, backward = 0x40 };

constexpr bool is_closed(Tile tile, Side side = Side::forward) {
  return (static_cast<std::uint8_t>(tile) & static_cast<std::uint8_t>(side)) != 0;
}
constexpr unsigned low_bits(Tile tile) { return static_cast<unsigned>(tile) & 0x3FU; }

/// What the rules need to know of a kind of cell.
struct Ground {
  Weight price = 0;
  /// The bit of the key that lies here, and of the key that opens it.
  std::uint32_t key = 0;
  std::uint32_t door = 0;
  bool water = false;
  /// A wall on which a route may start or end, but which none may cross.
  bool dead_end = false;
};

/// A cell's place in the padded array of a terrain.
using TileIndex = std::uint32_t;

/// A board made ready for search: a byte a cell, padded so that no move needs a bounds check.
class Terrain {
 public:
  /// Where the ruleset allows it, the ends of `queries` that lie on walls become dead ends.
  /// Throws a LimitError if the board or its states are beyond the limits.
  Terrain(const Ruleset& rules, const Board& board, std::span<const Query> queries,
          const MemoryBudget& memory);
  Terrain(const Puzzle& puzzle, const MemoryBudget& memory)
      : Terrain(puzzle.rules, puzzle.board, {&puzzle.query, 1}, memory) {}

  [[nodiscard]] const Ruleset& rules() const { return *rules_; }
  [[nodiscard]] std::size_t tile_count() const { return layout_.tile_count; }
  [[nodiscard]] const Tile* tiles() const { return tiles_.data(); }
  [[nodiscard]] Tile* tiles() { return tiles_.data(); }
  [[nodiscard]] const Ground& ground(Tile tile) const { return grounds_[low_bits(tile)]; }
  /// The keys on the board that open a door on it, in the order of their bits.
  [[nodiscard]] const std::string& keys() const { return keys_; }
  /// How many walls a route may enter, or fewer where more could not help.
  [[nodiscard]] std::uint32_t breaks() const { return breaks_; }
  /// Of an array with an item for each state. Few of very many layers are ever reached.
  [[nodiscard]] Density state_density() const {
    return (std::uint64_t{breaks_ + 1} << keys_.size()) > 64 ? Density::sparse : Density::dense;
  }
  /// By tile, where the ruleset has `cell_prices`; else null.
  [[nodiscard]] const Weight* prices() const { return prices_.empty() ? nullptr : prices_.data(); }
  [[nodiscard]] Weight highest_price() const { return highest_price_; }
  [[nodiscard]] Weight lowest_price() const { return lowest_price_; }

  /// What move number `move` adds to an index.
  [[nodiscard]] std::ptrdiff_t offset(std::size_t move) const { return layout_.offsets[move]; }
  [[nodiscard]] TileIndex index(Cell cell) const {
    const int gaps =
        layout_.floors > 1 ? cell.row / layout_.rows_per_floor * layout_.row_padding : 0;
    return static_cast<TileIndex>(layout_.origin + std::int64_t{cell.row + gaps} * layout_.stride +
                                  cell.col);
  }
  [[nodiscard]] Cell cell(TileIndex index) const {
    const auto from_corner =
        static_cast<TileIndex>(index - layout_.origin) + layout_.margin * (layout_.stride + 1);
    const auto row = static_cast<int>(from_corner / layout_.stride - layout_.margin);
    const int gaps = layout_.floors > 1 ? row / (layout_.rows_per_floor + layout_.row_padding) *
                                              layout_.row_padding
                                        : 0;
    return {row - gaps, static_cast<int>(from_corner % layout_.stride - layout_.margin)};
  }
  [[nodiscard]] bool is_open(Cell cell) const { return !is_closed(tiles_[index(cell)]); }

 private:
  struct Layout {
    Layout(const Ruleset& rules, const Board& board);

    int floors;
    int rows_per_floor;
    TileIndex margin;
    int row_padding = 0;
    TileIndex stride = 0;
    std::int64_t origin = 0;
    std::size_t tile_count = 0;
    std::array<std::ptrdiff_t, max_moves> offsets{};
  };
  using Legend = std::array<Tile, 128>;

  Tile add_ground(Ground ground);
  Legend make_legend();
  void lay_tiles(const Board& board, const Legend& legend);
  void lay_prices(const Board& board, const MemoryBudget& memory);
  void open_dead_ends(std::span<const Query> queries);

  const Ruleset* rules_;
  Layout layout_;
  std::string keys_;
  std::uint32_t breaks_;
  ZeroedArray<Tile> tiles_;
  std::vector<Weight> prices_;
  std::array<Ground, 64> grounds_;
  unsigned ground_count_ = 0;
  Weight lowest_price_;
  Weight highest_price_;
};

}  // namespace gridproof
