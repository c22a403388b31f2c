#pragma once

#include <string>
#include <vector>

#include "gridproof/core/problem.hpp"

namespace gridproof::formats {

/// What `--from` or `--to` names.
struct EndChoice {
  std::vector<Cell> cells;
  std::string markers;

  [[nodiscard]] bool empty() const { return cells.empty() && markers.empty(); }
};

std::vector<RuleOption> grid_options();
EndChoice parse_ends(const RuleValues& values, std::string_view option);
/// `rules` as the options change them. Throws a Refusal that names a bad value or a bad pair.
Ruleset apply_options(const RuleValues& values, Ruleset rules);

}  // namespace gridproof::formats
