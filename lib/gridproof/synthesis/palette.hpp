#pragma once

#include <vector>

#include "gridproof/output/facts.hpp"

namespace gridproof::language {

class Workbench;

/// A value of the board that an `occurs` bounds.
struct Marker {
  Value value;
  const Domain* times;
};

/// What the cells of a layer may hold, by the part that each value plays.
struct Palette {
  Allowed allowed = {};
  /// It is the same in every case.
  bool is_constant = true;
  /// The plainest cell.
  Value open = {};
  /// All the choices, or a few numbers of a range, but for the markers. The first is `open`.
  std::vector<Value> ground = {};
  /// Those of them that stop a route, unless it pays with a break.
  std::vector<Value> walls = {};
  /// Those of them that are neither open nor walls.
  std::vector<Value> extras = {};
  std::vector<Marker> markers = {};
  /// What costs most to enter, where costs differ.
  std::optional<Value> dearest = {};

  [[nodiscard]] bool is_marker(const Value& value) const;
  [[nodiscard]] bool is_wall(const Value& value) const;
  /// Works out `open` and `extras` from `ground` and `walls`.
  void sort_ground();
};

bool is_constant(const Bounds& bounds);
bool is_constant(const Domain& domain);
/// As far as the facts and the `wall` statements tell. Requires a layer that holds something.
Palette palette_of(const Workbench& bench, std::size_t layer);

}  // namespace gridproof::language
