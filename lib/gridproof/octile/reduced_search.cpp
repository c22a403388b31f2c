#include "gridproof/octile/reduced_search.hpp"

#include "gridproof/core/octile.hpp"
#include "gridproof/search/marks.hpp"

namespace gridproof {

MapRoute ReducedSearch::find(Cell start, Cell goal, bool want_route) {
  if (!map_.terrain().is_open(start) || !map_.terrain().is_open(goal)) return {};
  if (Route route{start};
      map_.subgoals().walk_straight(start, goal, want_route ? &route : nullptr)) {
    return {octile::distance(start, goal), want_route ? std::move(route) : Route{}};
  }
  link(start, start_links_);
  link(goal, goal_links_);
  const auto component = [&](const std::vector<Shortcut>& links) {
    return map_.landmarks().component(links.front().target);
  };
  if (start_links_.empty() || goal_links_.empty() ||
      component(start_links_) != component(goal_links_)) {
    return {};
  }

  const Vertex summit = find_summit(goal);
  return {from_start_.distance(summit) + from_goal_.distance(summit),
          want_route ? expand(start, summit, goal) : Route{}};
}

void ReducedSearch::link(Cell end, std::vector<Shortcut>& links) {
  links.clear();
  const TileIndex index = map_.terrain().index(end);
  if (const auto vertex = map_.subgoals().vertex_at(index)) return links.push_back({*vertex});
  found_links_.clear();
  map_.subgoals().find_links(index, found_links_);
  for (const auto [target, weight] : found_links_) links.push_back({target, no_vertex, weight});
}

Vertex ReducedSearch::find_summit(Cell goal) {
  from_goal_.run(goal_links_, no_bound, [&](Vertex vertex) {
    return map_.hierarchy().is_core(vertex) ? Then::go_no_farther : Then::go_on;
  });

  const Landmarks::Distances at_goal = map_.landmarks().distances_via(goal_links_);
  const auto bound = [&](Vertex vertex) {
    return std::max(octile::distance(map_.graph()[vertex].cell, goal),
                    map_.landmarks().bound(vertex, at_goal));
  };
  Vertex summit = no_vertex;
  Cost best = Climb::unreached;
  from_start_.run(start_links_, bound, [&](Vertex vertex) {
    // The bounds that are about to be needed can then load together, not one after each branch.
    for (const Shortcut& edge : map_.hierarchy().edges_of(vertex)) {
      map_.landmarks().prefetch(edge.target);
      __builtin_prefetch(&map_.graph()[edge.target]);
    }
    const Cost so_far = from_start_.distance(vertex);
    if (from_goal_.has_reached(vertex) && so_far + from_goal_.distance(vertex) < best) {
      best = so_far + from_goal_.distance(vertex);
      summit = vertex;
    }
    return summit != no_vertex && so_far + bound(vertex) >= best ? Then::stop : Then::go_on;
  });
  return summit;
}

Route ReducedSearch::expand(Cell start, Vertex summit, Cell goal) const {
  std::vector<Vertex> climbed = path_to(from_start_, summit);
  climbed.pop_back();
  trace_back(from_goal_, summit, climbed);
  std::vector<Vertex> subgoals{climbed.front()};
  for (std::size_t step = 1; step < climbed.size(); ++step) {
    map_.hierarchy().unpack(climbed[step - 1], climbed[step], subgoals);
  }

  // Every way along a link is free, or a subgoal would stand on one of them.
  Route route{start};
  for (const Vertex vertex : subgoals) {
    map_.subgoals().walk_straight(route.back(), map_.graph()[vertex].cell, &route);
  }
  map_.subgoals().walk_straight(route.back(), goal, &route);
  return route;
}

}  // namespace gridproof
