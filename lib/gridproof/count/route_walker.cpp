#include "gridproof/count/route_walker.hpp"

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/search/breadth_first.hpp"

namespace gridproof {

RouteWalker::RouteWalker(const RouteSpace& space)
    : space_(space),
      goals_(space.ends.goals.states()),
      used_(space.spots.size()),
      from_branch_(*this),
      from_goals_(*this) {}

bool RouteWalker::advance(std::uint64_t work_limit) {
  if (!frames_.empty()) pop();
  while (work_ <= work_limit) {
    const Vertex branch = next_branch();
    if (branch == none) return false;
    enter(branch);
    if (!frames_.empty() && space_.ends.goals.contains(frames_.back().vertex)) return true;
  }
  return false;
}

Vertex RouteWalker::next_branch() {
  for (; !frames_.empty(); pop()) {
    Frame& frame = frames_.back();
    const auto [first, last] = adjacent_vertices(frame.vertex, space_.graph);
    while (first + frame.edges_tried != last) {
      const Vertex next = first[frame.edges_tried++];
      if (next != frame.taken && !is_used(next)) return next;
    }
  }
  return starts_tried_ < space_.ends.starts.size() ? space_.ends.starts[starts_tried_++] : none;
}

void RouteWalker::enter(Vertex branch) {
  ++work_;
  if (space_.is_dag) return push(branch);
  from_branch_.forget();
  from_goals_.forget();
  // From both ends, a goal that the route has shut in is noticed without flooding the board.
  const std::span<const Vertex> start(&branch, 1);
  const Outcome way_on =
      space_.is_symmetric
          ? bidirectional(Half{space_.graph, from_branch_, start},
                          Half{space_.graph, from_goals_, goals_}, true)
          : breadth_first(space_.graph, from_branch_, start, space_.ends.goals, true);
  work_ += way_on.explored;
  for (const Vertex vertex : way_on.path) {
    // Under layered rules the way may cross itself; the walk then goes on from before that.
    if (is_used(vertex)) return;
    if (vertex != branch) frames_.back().taken = vertex;
    push(vertex);
  }
}

void RouteWalker::push(Vertex vertex) {
  frames_.push_back({vertex});
  route_.push_back(space_.graph[vertex].cell);
  if (!space_.is_dag) used_[space_.spots[vertex]] = true;
}

void RouteWalker::pop() {
  if (!space_.is_dag) used_[space_.spots[frames_.back().vertex]] = false;
  frames_.pop_back();
  route_.pop_back();
}

std::uint64_t count_by_walking(const RouteSpace& space, const CountOptions& options) {
  RouteWalker walker(space);
  std::uint64_t count = 0;
  while (walker.advance(most_walking_work)) {
    if (++count % 4096 == 0 && options.on_progress) {
      options.on_progress(formatted("{} routes so far", count));
    }
  }
  if (walker.work() > most_walking_work) {
    throw LimitError(formatted(
        "expected a count within {:.0e} steps of depth-first search, found {} routes and no end",
        static_cast<double>(most_walking_work), count));
  }
  return count;
}

}  // namespace gridproof
