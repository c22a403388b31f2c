#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridproof/graph/state_graph.hpp"
#include "gridproof/rules/terrain.hpp"

namespace gridproof {

/// The subgoals of an octile terrain, after Uras, Koenig and Hernández (ICAPS 2013): the open cells
/// that touch a corner of an obstacle. A shortest route need bend around nothing else, so it is a
/// chain of subgoals, each a plain octile distance from the last.
class SubgoalMap {
 public:
  explicit SubgoalMap(const Terrain& terrain);

  [[nodiscard]] const std::vector<Place>& places() const { return places_; }

  [[nodiscard]] std::optional<Vertex> vertex_at(TileIndex index) const {
    return is_subgoal(index) ? std::optional(vertex_at_[index] - 1) : std::nullopt;
  }

  /// Appends a link to each subgoal that `from` reaches in its octile distance, by no way that
  /// passes another subgoal. Links are symmetric between subgoals.
  void find_links(TileIndex from, std::vector<Step>& links) const;

  /// Whether diagonal moves and then straight ones lead from one cell to the other.
  /// Appends the cells after `from` to `route`, if there is one.
  bool walk_straight(Cell from, Cell to, Route* route = nullptr) const;

 private:
  /// How far a tile sees each way before a subgoal or a change of ground.
  using Clearance = std::array<std::uint16_t, 4>;

  [[nodiscard]] bool is_subgoal(TileIndex index) const { return vertex_at_[index] != 0; }
  [[nodiscard]] std::ptrdiff_t offset(Move move) const { return move.rows * stride_ + move.cols; }
  [[nodiscard]] bool can_move(TileIndex from, Move move) const;
  void find_subgoals();
  void measure_clearances();
  int scan(TileIndex from, std::size_t way, int diagonals_out, int reach,
           std::vector<Step>& links) const;

  const Terrain& terrain_;
  std::ptrdiff_t stride_;
  std::vector<Place> places_;
  ZeroedArray<Vertex> vertex_at_;  // 1 + the subgoal's number, or 0.
  ZeroedArray<Clearance> clearances_;
};

/// Up to this side, the longest link fits in a Weight.
inline constexpr int longest_subgoal_side = 6000;

}  // namespace gridproof
