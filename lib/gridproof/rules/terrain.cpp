#include "gridproof/rules/terrain.hpp"

#include <limits>

#include "gridproof/core/errors.hpp"

namespace gridproof {
namespace {

constexpr std::size_t most_tiles = std::numeric_limits<TileIndex>::max() - 1;

std::size_t checked_size(std::size_t tiles, const MemoryBudget& memory) {
  if (tiles > most_tiles) throw LimitError("expected a board of fewer than 2^32 tiles, found more");
  memory.require(2 * tiles, "the board");
  return tiles;
}

}  // namespace

Terrain::Layout::Layout(Extent extent, std::span<const Move> moves)
    : rows_per_floor(extent.rows_per_floor()), margin(extent.has_margin ? 1 : 0) {
  const int height = rows_per_floor + 2 * static_cast<int>(margin);
  const int width = extent.size.cols + 2 * static_cast<int>(margin);
  // A longer move leaves the board just the same, and would only ask for more padding.
  const auto shortened = [&](Move move) {
    return Move{std::clamp(move.rows, -height, height), std::clamp(move.cols, -width, width),
                std::clamp(move.floors, -extent.floors, extent.floors)};
  };
  Move reach;
  for (const Move move : moves) {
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
  tile_count = static_cast<std::size_t>(2 * padding + extent.floors * floor_tiles -
                                        std::int64_t{row_padding} * stride);
  std::ranges::transform(moves, offsets.begin(), [&](Move move) {
    const Move near = shortened(move);
    return near.floors * floor_tiles + std::int64_t{near.rows} * stride + near.cols;
  });
}

bool Terrain::can_hold(Extent extent, std::span<const Move> moves) {
  constexpr std::int64_t surely = 1 << 24;
  return extent.size.cells() <= surely ||
         (extent.size.cells() <= max_cells && Layout(extent, moves).tile_count <= most_tiles);
}

Terrain::Terrain(Extent extent, std::span<const Move> moves, const MemoryBudget& memory,
                 Tile outside)
    : extent_(extent),
      moves_(moves),
      layout_(extent, moves),
      tiles_(checked_size(layout_.tile_count, memory)) {
  const auto margin = static_cast<int>(layout_.margin);
  Tile* laid = tiles();
  for (int row = -margin; row < extent.size.rows + margin; ++row) {
    Tile* const first = tiles() + index({row, 0});
    std::fill(laid, first - margin, outside);
    laid = first + extent.size.cols + margin;
  }
  std::fill(laid, tiles() + tile_count(), outside);
}

void Terrain::fill(Tile tile) {
  for (int row = 0; row < extent_.size.rows; ++row) {
    std::fill_n(tiles() + index({row, 0}), extent_.size.cols, tile);
  }
}

void Terrain::fill_margin(Tile tile) {
  const auto [rows, cols] = extent_.size;
  for (const int row : {-1, rows}) std::fill_n(tiles() + index({row, -1}), cols + 2, tile);
  for (int row = 0; row < rows; ++row) tiles_[index({row, -1})] = tiles_[index({row, cols})] = tile;
}

}  // namespace gridproof
