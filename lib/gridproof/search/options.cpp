#include "gridproof/search/options.hpp"

#include "gridproof/core/errors.hpp"

namespace gridproof {

void require_sound(const SearchOptions& options, const Ruleset& rules) {
  const bool both_ways = options.algorithm == Algorithm::bidirectional;
  if ((both_ways || options.algorithm == Algorithm::bfs) && !rules.is_unweighted()) {
    throw Refusal(
        "breadth-first search would be wrong here, as moves differ in cost; use --algorithm "
        "dijkstra, astar or auto");
  }
  if (both_ways && options.graph == GraphKind::lazy && rules.is_layered()) {
    throw Refusal(
        "the lazy graph cannot run keys or broken walls backward; use --graph explicit with "
        "--algorithm bidirectional");
  }
}

bool needs_explicit_graph(const SearchOptions& options, const Ruleset& rules) {
  return options.graph == GraphKind::explicit_graph ||
         (options.algorithm == Algorithm::bidirectional && rules.is_layered());
}

}  // namespace gridproof
