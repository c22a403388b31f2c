#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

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

struct SceneOptions {
  std::string title = {};
  Show show = Show::reachable;
  /// The middle of a window, which reaches `radius` cells each way.
  std::optional<Cell> around = {};
  int radius = 5;
  Algorithm algorithm = Algorithm::automatic;
  /// A solver's route, to be drawn beside the optimal one.
  Route claimed = {};
  MemoryBudget memory = {};
};

/// Takes a document piece by piece.
using Sink = std::function<void(std::string_view)>;

}  // namespace gridproof
