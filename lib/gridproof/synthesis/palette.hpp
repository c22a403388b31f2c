#pragma once

#include <vector>

#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {

/// What the cells of a layer may hold, by the part that each value plays.
struct Palette {
  Allowed allowed;
  /// The plainest cell.
  Value open = {};
  /// All the choices, or a few numbers of a range, but for the markers. The first is `open`.
  std::vector<Value> ground = {};
  /// Those of them that the rules make walls.
  std::vector<Value> walls = {};
  /// Those that an `occurs` bounds.
  std::vector<Value> markers = {};

  [[nodiscard]] bool is_marker(const Value& value) const;
};

Palette palette_of(const Workbench& bench, std::size_t layer);

}  // namespace gridproof::language
