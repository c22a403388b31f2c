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
  if (!frames_.empty() && space_.ends.goals.contains(frames_.back().vertex)) pop();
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
  const std::vector<Vertex>& starts = space_.ends.starts.states();
  return starts_tried_ < starts.size() ? starts[starts_tried_++] : none;
}

std::vector<Vertex> RouteWalker::way_on(Vertex branch) {
  from_branch_.forget();
  from_goals_.forget();
  // From both ends, a goal that the route has shut in is noticed without flooding the board.
  const std::span<const Vertex> start(&branch, 1);
  Outcome outcome = space_.is_symmetric
                        ? bidirectional(Half{space_.graph, from_branch_, start},
                                        Half{space_.graph, from_goals_, goals_}, true)
                        : breadth_first(space_.graph, from_branch_, start, space_.ends.goals, true);
  work_ += outcome.explored;
  return std::move(outcome.path);
}

void RouteWalker::enter(Vertex branch) {
  ++work_;
  if (space_.is_dag) return push(branch);
  for (const Vertex vertex : way_on(branch)) {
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

double RouteWalker::sample_route(std::minstd_rand& random, std::uint64_t work_limit,
                                 double enough) {
  double routes = 1;
  std::vector<Vertex> choices = space_.ends.starts.states();
  while (routes < enough &&
         (frames_.empty() || !space_.ends.goals.contains(frames_.back().vertex))) {
    std::erase_if(choices, [&](Vertex next) {
      return ++work_ > work_limit || is_used(next) || way_on(next).empty();
    });
    routes *= static_cast<double>(choices.size());
    if (choices.empty()) break;
    push(choices[random() % choices.size()]);
    const auto [first, last] = adjacent_vertices(frames_.back().vertex, space_.graph);
    choices.assign(first, last);
  }
  while (!frames_.empty()) pop();
  return routes;
}

double RouteWalker::estimate_routes(std::uint64_t work, double enough) {
  constexpr int samples = 1000;
  std::minstd_rand random;
  double mean = 0;
  for (int sample = 0; sample < samples && mean < enough && work_ < work; ++sample) {
    mean += sample_route(random, work, enough * samples) / samples;
  }
  return mean;
}

std::uint64_t count_by_walking(const RouteSpace& space, const CountOptions& options) {
  // Most counts end in a moment. Before the others, a forecast may spare the user the wait.
  constexpr std::uint64_t moment = 10'000'000;
  RouteWalker walker(space);
  std::uint64_t count = 0;
  const auto walk = [&](std::uint64_t work_limit) {
    while (walker.advance(work_limit)) {
      if (++count % 4096 == 0 && options.on_progress) {
        options.on_progress(formatted("{} routes so far", count));
      }
    }
  };
  walk(moment);
  if (walker.work() <= moment) return count;

  // A route takes several steps, so this leaves room for an estimate that is too high.
  constexpr auto too_many = 0.4 * static_cast<double>(most_walking_work);
  const bool is_hopeless =
      RouteWalker(space).estimate_routes(moment + std::uint64_t{100} * num_vertices(space.graph),
                                         too_many) >= too_many;
  if (!is_hopeless) walk(most_walking_work);
  if (is_hopeless || walker.work() > most_walking_work) {
    throw LimitError(formatted(
        "expected a count within {:.0e} steps of depth-first search, found {} routes and {}",
        static_cast<double>(most_walking_work), count,
        is_hopeless ? "a forecast of more than those steps can count" : "no end"));
  }
  return count;
}

}  // namespace gridproof
