#include "gridproof/graph/state_graph.hpp"

#include <boost/range/iterator_range.hpp>

namespace gridproof {

StateGraph make_state_graph(std::span<const Place> places, std::span<const WeightedEdge> edges) {
  const auto to_pair = [](const WeightedEdge& edge) { return std::pair(edge.source, edge.target); };
  const auto to_arc = [](const WeightedEdge& edge) { return Arc{edge.weight}; };
  StateGraph graph(
      boost::edges_are_unsorted_multi_pass, boost::make_transform_iterator(edges.begin(), +to_pair),
      boost::make_transform_iterator(edges.end(), +to_pair),
      boost::make_transform_iterator(edges.begin(), +to_arc), static_cast<Vertex>(places.size()));
  for (Vertex vertex = 0; vertex < places.size(); ++vertex) graph[vertex] = places[vertex];
  return graph;
}

StateGraph reversed(const StateGraph& graph) {
  std::vector<Place> places;
  std::vector<WeightedEdge> edges;
  edges.reserve(num_edges(graph));
  for (Vertex vertex = 0; vertex < num_vertices(graph); ++vertex) {
    places.push_back(graph[vertex]);
    for (const Edge edge : boost::make_iterator_range(out_edges(vertex, graph))) {
      edges.push_back({target(edge, graph), vertex, weight(edge, graph)});
    }
  }
  return make_state_graph(places, edges);
}

}  // namespace gridproof
