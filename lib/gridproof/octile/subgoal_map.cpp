#include "gridproof/octile/subgoal_map.hpp"

#include "gridproof/core/octile.hpp"

namespace gridproof {
namespace {

/// In the order of a clearance; way 3 - w is opposite to w.
constexpr std::array<Move, 4> ways{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
/// The two ways that each diagonal is made of, the vertical first.
constexpr std::array<std::array<std::size_t, 2>, 4> diagonals{{{0, 1}, {0, 2}, {3, 1}, {3, 2}}};

TileIndex shifted(TileIndex index, std::ptrdiff_t offset) {
  return static_cast<TileIndex>(index + offset);
}

int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

}  // namespace

SubgoalMap::SubgoalMap(const Terrain& terrain)
    : terrain_(terrain),
      stride_(terrain.index({1, 0}) - terrain.index({0, 0})),
      vertex_at_(terrain.tile_count()),
      clearances_(terrain.tile_count()) {
  find_subgoals();
  measure_clearances();
}

// A terrain has one tile for land and one for water, so two open tiles connect if they are equal.
bool SubgoalMap::can_move(TileIndex from, Move move) const {
  const Tile* const here = terrain_.tiles() + from;
  return here[offset(move)] == *here && here[move.rows * stride_] == *here &&
         here[move.cols] == *here;
}

void SubgoalMap::find_subgoals() {
  for (TileIndex index = 0; index < terrain_.tile_count(); ++index) {
    const Tile* const here = terrain_.tiles() + index;
    if (is_closed(*here)) continue;
    unsigned corners = 0;
    for (const std::ptrdiff_t down : {-stride_, stride_}) {
      for (const std::ptrdiff_t right : {-1, 1}) {
        corners |= static_cast<unsigned>(here[down] == *here) &
                   static_cast<unsigned>(here[right] == *here) &
                   static_cast<unsigned>(here[down + right] != *here);
      }
    }
    if (corners == 0) continue;
    places_.push_back({terrain_.cell(index)});
    vertex_at_[index] = static_cast<Vertex>(places_.size());
  }
}

void SubgoalMap::measure_clearances() {
  const Tile* const tiles = terrain_.tiles();
  const auto measure = [&](TileIndex index, std::size_t way) {
    const TileIndex next = shifted(index, offset(ways[way]));
    const bool sees_on = tiles[next] == tiles[index] && !is_subgoal(next);
    clearances_[index][way] = static_cast<std::uint16_t>(sees_on ? clearances_[next][way] + 1 : 0);
  };
  const auto count = static_cast<TileIndex>(terrain_.tile_count());
  for (TileIndex index = 0; index < count; ++index) {
    if (is_closed(tiles[index])) continue;
    measure(index, 0);
    measure(index, 1);
  }
  for (TileIndex index = count; index-- > 0;) {
    if (is_closed(tiles[index])) continue;
    measure(index, 2);
    measure(index, 3);
  }
}

/// Looks one way from a tile that lies some diagonals out, no farther than `reach`, and returns how
/// far the next such tile may look: nothing behind a subgoal or an obstacle is a direct link.
int SubgoalMap::scan(TileIndex from, std::size_t way, int diagonals_out, int reach,
                     std::vector<Step>& links) const {
  const int clearance = clearances_[from][way];
  if (clearance >= reach) return reach;
  const TileIndex end = shifted(from, (clearance + 1) * offset(ways[way]));
  if (is_subgoal(end) && terrain_.tiles()[end] == terrain_.tiles()[from]) {
    links.push_back({vertex_at_[end] - 1, static_cast<Weight>(octile::distance(
                                              diagonals_out + clearance + 1, diagonals_out))});
  }
  return clearance;
}

void SubgoalMap::find_links(TileIndex from, std::vector<Step>& links) const {
  std::array<int, 4> first_reach{};
  for (std::size_t way = 0; way < ways.size(); ++way) {
    first_reach[way] = scan(from, way, 0, longest_subgoal_side, links);
  }

  for (const auto [vertical, horizontal] : diagonals) {
    const Move diagonal{ways[vertical].rows, ways[horizontal].cols};
    int vertical_reach = first_reach[vertical];
    int horizontal_reach = first_reach[horizontal];
    int out = 0;
    for (TileIndex at = from; can_move(at, diagonal);) {
      at = shifted(at, offset(diagonal));
      ++out;
      if (is_subgoal(at)) {
        links.push_back({vertex_at_[at] - 1, static_cast<Weight>(octile::distance(out, out))});
        break;
      }
      vertical_reach = scan(at, vertical, out, vertical_reach, links);
      horizontal_reach = scan(at, horizontal, out, horizontal_reach, links);
    }
  }
}

bool SubgoalMap::walk_straight(Cell from, Cell to, Route* route) const {
  for (Cell at = from; at != to;) {
    const Move move{sign(to.row - at.row), sign(to.col - at.col)};
    if (!can_move(terrain_.index(at), move)) return false;
    at = {at.row + move.rows, at.col + move.cols};
    if (route != nullptr) route->push_back(at);
  }
  return true;
}

}  // namespace gridproof
