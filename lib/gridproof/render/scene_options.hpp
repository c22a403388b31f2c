#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/core/cell.hpp"
#include "gridproof/search/options.hpp"

namespace gridproof {

/// Which states to show.
enum class Show {
  reachable,
  /// Every open cell; under layered rules, the reachable states.
  all,
  /// Those that the search looked at before it found the goal.
  explored,
  /// The reachable ones, each with only the edge of a cheapest way to it.
  tree,
  route,
};

/// A solver's route, to be drawn beside the optimal one.
struct Claim {
  /// Up to its first bad cell, where that is known.
  Route route = {};
  /// Why it is no legal route to a goal; empty if it is one.
  std::string fault = {};
  Cost cost = 0;
};

struct SceneOptions {
  std::string title = {};
  Show show = Show::reachable;
  /// The middle of a window, which reaches `radius` cells each way.
  std::optional<Cell> around = {};
  int radius = 5;
  Algorithm algorithm = Algorithm::automatic;
  Claim claim = {};
};

/// Takes a document piece by piece.
using Sink = std::function<void(std::string_view)>;

}  // namespace gridproof
