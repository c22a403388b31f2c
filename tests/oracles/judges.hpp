#pragma once

#include <string>
#include <vector>

#include "oracles/model.hpp"

namespace oracle {

/// The first query of a clean input, read and modelled from the statement of a problem.
Model read_model(const std::string& problem, const std::string& text);

/// The options of `grid`.
struct GridRules {
  std::vector<Square> moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  std::string walls = "#";
  bool digits = false;
  bool octile = false;
  bool margin = false;
  bool keys = false;
  int turn_cost = 0;
  int step_cost = 1;
  int breaks = 0;
};

/// From every `S` to every `G`. `W` is water under octile rules.
Model grid_model(const std::vector<std::string>& rows, const GridRules& rules);

}  // namespace oracle
