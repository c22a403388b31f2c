#include "gridproof/search/graph_routes.hpp"

#include <algorithm>

#include <boost/graph/dag_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/topological_sort.hpp>

namespace gridproof {
namespace {

struct IsAmong {
  const GraphRoutes::EdgeSet* edges = nullptr;

  bool operator()(Edge edge) const { return (*edges)[edge.idx]; }
};

}  // namespace

const std::vector<Cost>& GraphRoutes::costs() {
  if (!costs_.empty()) return costs_;
  const MoveGraph& graph = graph_.graph();
  std::vector<Cost> costs(graph_.size());
  parents_.resize(graph_.size());
  const auto index = get(boost::vertex_index, graph);
  const auto weights = get(&MoveLabel::cost, graph);
  const auto is_better = [&](Cost one, Cost other) { return scoring_.is_better(one, other); };
  const auto extended = [&](Cost route, Cost move) { return scoring_.extended(route, move); };
  const bool may_improve = scoring_.objective == Objective::maximize_sum ||
                           (scoring_.adds_costs() &&
                            std::ranges::any_of(boost::make_iterator_range(edges(graph)),
                                                [&](Edge edge) { return graph[edge].cost < 0; }));
  if (may_improve) {
    static_cast<void>(topological_order(
        all_edges(), "negative costs and 'maximize sum' need rules without a cycle"));
    std::vector<boost::default_color_type> colors(graph_.size());
    boost::dag_shortest_paths(graph, ExplicitGraph::origin, costs.data(), weights, colors.data(),
                              parents_.data(), boost::default_dijkstra_visitor(), is_better,
                              extended, scoring_.worst(), scoring_.neutral());
  } else {
    boost::dijkstra_shortest_paths(graph, ExplicitGraph::origin, parents_.data(),
                                   boost::make_iterator_property_map(costs.begin(), index), weights,
                                   index, is_better, extended, scoring_.worst(), scoring_.neutral(),
                                   boost::default_dijkstra_visitor());
  }
  return costs_ = std::move(costs);
}

std::vector<Vertex> GraphRoutes::best_goals() {
  std::vector<Vertex> best;
  Cost best_cost = scoring_.worst();
  for (const Vertex goal : graph_.goals()) {
    const Cost cost = costs()[goal];
    if (cost == scoring_.worst() || scoring_.is_better(best_cost, cost)) continue;
    if (std::exchange(best_cost, cost) != cost) best.clear();
    best.push_back(goal);
  }
  return best;
}

GraphRoutes::EdgeSet GraphRoutes::best_edges() {
  const MoveGraph& graph = graph_.graph();
  EdgeSet usable(num_edges(graph));
  const std::vector<Vertex> ends = best_goals();
  if (ends.empty()) return usable;
  std::vector<std::pair<Vertex, Vertex>> turned;
  for (const Edge edge : boost::make_iterator_range(edges(graph))) {
    const Cost cost = scoring_.extended(costs()[source(edge, graph)], graph[edge].cost);
    usable[edge.idx] = cost != scoring_.worst() &&
                       (scoring_.adds_costs() ? cost == costs()[target(edge, graph)]
                                              : !scoring_.is_better(costs()[ends.front()], cost));
    if (usable[edge.idx]) turned.emplace_back(target(edge, graph), source(edge, graph));
  }
  const StateGraph reverse(boost::edges_are_unsorted_multi_pass, turned.begin(), turned.end(),
                           graph_.size());
  std::vector<boost::default_color_type> colors(graph_.size());
  boost::queue<Vertex> queue;
  boost::breadth_first_visit(reverse, ends.begin(), ends.end(), queue, boost::default_bfs_visitor(),
                             colors.data());
  for (const Edge edge : boost::make_iterator_range(edges(graph))) {
    if (colors[target(edge, graph)] == boost::white_color) usable[edge.idx] = false;
  }
  return usable;
}

std::vector<Vertex> GraphRoutes::topological_order(const EdgeSet& edges,
                                                   const char* complaint) const {
  std::vector<Vertex> order;
  try {
    const auto subgraph = boost::make_filtered_graph(graph_.graph(), IsAmong{&edges});
    std::vector<boost::default_color_type> colors(graph_.size());
    boost::topological_sort(subgraph, std::back_inserter(order), boost::color_map(colors.data()));
  } catch (const boost::not_a_dag&) {
    throw ValueError(complaint);
  }
  std::ranges::reverse(order);
  return order;
}

std::vector<State> GraphRoutes::states_on_best() {
  const EdgeSet best = best_edges();
  static_cast<void>(topological_order(best, cyclic_best));
  std::vector<State> states;
  for (const Edge edge : boost::make_iterator_range(edges(graph_.graph()))) {
    if (best[edge.idx]) states.push_back(graph_.state_of(target(edge, graph_.graph())));
  }
  return distinct(std::move(states));
}

}  // namespace gridproof
