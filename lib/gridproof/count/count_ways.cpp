#include "gridproof/count/count_ways.hpp"

#include <boost/range/iterator_range.hpp>

#include "gridproof/count/dag_count.hpp"

namespace gridproof {

std::string count_ways(GraphRoutes& routes, bool only_best, std::uint64_t modulus) {
  const MoveGraph& graph = routes.graph().graph();
  const Vertex size = routes.graph().size();
  const GraphRoutes::EdgeSet edges = only_best ? routes.best_edges() : routes.all_edges();
  const StateSet ends(only_best ? routes.best_goals() : routes.graph().goals());
  const std::vector<Vertex> order = routes.topological_order(
      edges, only_best ? GraphRoutes::cyclic_best
                       : "these rules have a cycle, so their routes are endless");

  const auto count = [&]<class Arithmetic>(Arithmetic arithmetic) {
    std::vector<typename Arithmetic::Number> ways(size);
    typename Arithmetic::Number total{};
    std::vector<Vertex> last_source(size, size);
    ways[ExplicitGraph::origin] = arithmetic.one();
    for (const Vertex vertex : order) {
      // Moving the count out frees it, so that only a frontier of long numbers is held.
      const auto here = std::move(ways[vertex]);
      if (ends.contains(vertex)) arithmetic.add(total, here);
      for (const Edge edge : boost::make_iterator_range(out_edges(vertex, graph))) {
        // Two moves between the same two vertices count as one.
        if (edges[edge.idx] && std::exchange(last_source[target(edge, graph)], vertex) != vertex) {
          arithmetic.add(ways[target(edge, graph)], here);
        }
      }
    }
    return arithmetic.exact(total);
  };
  return with_arithmetic(modulus, count).get_str();
}

}  // namespace gridproof
