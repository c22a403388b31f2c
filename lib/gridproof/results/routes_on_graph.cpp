#include <algorithm>

#include <boost/graph/dag_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/topological_sort.hpp>
#include <gmpxx.h>

#include "gridproof/core/sorting.hpp"
#include "gridproof/results/model_graph.hpp"
#include "gridproof/results/routes.hpp"

namespace gridproof::language {
namespace {

using Vertices = std::vector<ModelVertex>;

/// Picks the edges of a subgraph, by their index.
struct EdgeSet {
  const std::vector<bool>* holds = nullptr;

  bool operator()(ModelEdge edge) const { return (*holds)[edge.idx]; }
};

class GraphRoutes final : public Routes {
 public:
  explicit GraphRoutes(Model& model)
      : model_(model), graph_(build_model_graph(model, model.starts())) {}

  const std::optional<FoundRoute>& best() override {
    if (std::exchange(has_best_, true)) return best_;
    std::optional<ModelVertex> goal;
    for (const ModelVertex vertex : goals()) {
      if (model_.is_better(costs()[vertex], goal ? costs()[*goal] : model_.worst())) goal = vertex;
    }
    if (goal) best_ = route_to(*goal);
    return best_;
  }

  CellCosts cell_costs() override {
    CellCosts cells;
    cells.reserve(size());
    for (ModelVertex vertex = origin + 1; vertex < size(); ++vertex) {
      if (costs()[vertex] != model_.worst()) {
        cells.emplace_back(graph_[vertex].cell, costs()[vertex]);
      }
    }
    std::ranges::sort(cells, [&](const auto& one, const auto& other) {
      return one.first != other.first ? one.first < other.first
                                      : model_.is_better(one.second, other.second);
    });
    const auto same_cell = [](const auto& one, const auto& other) {
      return one.first == other.first;
    };
    cells.erase(std::unique(cells.begin(), cells.end(), same_cell), cells.end());
    return cells;
  }

  std::vector<Point> cells_on_best() override {
    const std::vector<bool> edges = best_edges();
    static_cast<void>(topological_order(edges, cyclic_best));
    std::vector<Point> cells;
    for (const ModelEdge edge : boost::make_iterator_range(boost::edges(graph_))) {
      if (edges[edge.idx]) cells.push_back(graph_[target(edge, graph_)].cell);
    }
    return distinct(std::move(cells));
  }

  std::string count(bool only_best, Number modulus) override {
    const std::vector<bool> edges =
        only_best ? best_edges() : std::vector<bool>(num_edges(graph_), true);
    std::vector<bool> is_end(size());
    for (const ModelVertex goal : only_best ? best_goals() : goals()) is_end[goal] = true;

    std::vector<mpz_class> ways(size());
    Vertices last_source(size(), size());
    mpz_class total;
    ways[origin] = 1;
    for (const ModelVertex vertex : topological_order(
             edges,
             only_best ? cyclic_best : "these rules have a cycle, so their routes are endless")) {
      // Moving the count out frees it, so that only a frontier of long numbers is held.
      mpz_class here = std::move(ways[vertex]);
      if (modulus != 0) here %= modulus;
      if (is_end[vertex]) total += here;
      for (const ModelEdge edge : boost::make_iterator_range(out_edges(vertex, graph_))) {
        // Two moves between the same two vertices count as one.
        if (edges[edge.idx] && std::exchange(last_source[target(edge, graph_)], vertex) != vertex) {
          ways[target(edge, graph_)] += here;
        }
      }
    }
    if (modulus != 0) total %= modulus;
    return total.get_str();
  }

  [[nodiscard]] std::uint64_t bytes() const override {
    return graph_bytes(size(), num_edges(graph_));
  }

 private:
  static constexpr const char* cyclic_best = "the best routes have a cycle, so they are endless";

  [[nodiscard]] ModelVertex size() const { return num_vertices(graph_); }

  const Vertices& goals() {
    if (goals_) return *goals_;
    Vertices goals;
    for (ModelVertex vertex = origin + 1; vertex < size(); ++vertex) {
      if (model_.is_goal(graph_[vertex])) goals.push_back(vertex);
    }
    return goals_.emplace(std::move(goals));
  }

  Vertices best_goals() {
    Vertices best_ones;
    if (best()) {
      std::ranges::copy_if(goals(), std::back_inserter(best_ones),
                           [&](ModelVertex goal) { return costs()[goal] == best_->cost; });
    }
    return best_ones;
  }

  const std::vector<Number>& costs() {
    if (!costs_.empty()) return costs_;
    std::vector<Number> costs(size());
    parents_.resize(size());
    const auto index = get(boost::vertex_index, graph_);
    const auto weights = get(&MoveLabel::cost, graph_);
    const auto is_better = [&](Number one, Number other) { return model_.is_better(one, other); };
    const auto extended = [&](Number route, Number move) { return model_.extended(route, move); };
    const bool may_improve =
        model_.search().objective == Objective::maximize_sum ||
        (model_.adds_costs() &&
         std::ranges::any_of(boost::make_iterator_range(edges(graph_)),
                             [&](ModelEdge edge) { return graph_[edge].cost < 0; }));
    if (may_improve) {
      static_cast<void>(
          topological_order(std::vector<bool>(num_edges(graph_), true),
                            "negative costs and 'maximize sum' need rules without a cycle"));
      std::vector<boost::default_color_type> colors(size());
      boost::dag_shortest_paths(graph_, origin, costs.data(), weights, colors.data(),
                                parents_.data(), boost::default_dijkstra_visitor(), is_better,
                                extended, model_.worst(), model_.neutral());
    } else {
      boost::dijkstra_shortest_paths(graph_, origin, parents_.data(),
                                     boost::make_iterator_property_map(costs.begin(), index),
                                     weights, index, is_better, extended, model_.worst(),
                                     model_.neutral(), boost::default_dijkstra_visitor());
    }
    return costs_ = std::move(costs);
  }

  FoundRoute route_to(ModelVertex goal) {
    FoundRoute route{.cost = costs()[goal]};
    ModelVertex vertex = goal;
    for (; parents_[vertex] != origin; vertex = parents_[vertex]) {
      const ModelVertex parent = parents_[vertex];
      const auto [first, last] = out_edges(parent, graph_);
      const MoveLabel& move = graph_[*std::find_if(first, last, [&](ModelEdge edge) {
        return target(edge, graph_) == vertex && is_tight(edge);
      })];
      route.steps.push_back(
          {graph_[parent].cell, graph_[vertex].cell, move.dir, move.cost, costs()[parent]});
    }
    route.start = graph_[vertex].cell;
    std::ranges::reverse(route.steps);
    return route;
  }

  bool is_tight(ModelEdge edge) {
    return model_.extended(costs()[source(edge, graph_)], graph_[edge].cost) ==
           costs()[target(edge, graph_)];
  }

  /// The edges that lie on a best route. Where only the worst move counts, any that is no worse
  /// will do.
  std::vector<bool> best_edges() {
    std::vector<bool> usable(num_edges(graph_));
    if (!best()) return usable;
    std::vector<std::pair<ModelVertex, ModelVertex>> turned;
    for (const ModelEdge edge : boost::make_iterator_range(edges(graph_))) {
      const Number cost = model_.extended(costs()[source(edge, graph_)], graph_[edge].cost);
      usable[edge.idx] =
          cost != model_.worst() &&
          (model_.adds_costs() ? is_tight(edge) : !model_.is_better(best_->cost, cost));
      if (usable[edge.idx]) turned.emplace_back(target(edge, graph_), source(edge, graph_));
    }
    const ModelGraph reverse(boost::edges_are_unsorted_multi_pass, turned.begin(), turned.end(),
                             size());
    const Vertices ends = best_goals();
    std::vector<boost::default_color_type> colors(size());
    boost::queue<ModelVertex> queue;
    boost::breadth_first_visit(reverse, ends.begin(), ends.end(), queue,
                               boost::default_bfs_visitor(), colors.data());
    for (const ModelEdge edge : boost::make_iterator_range(edges(graph_))) {
      if (colors[target(edge, graph_)] == boost::white_color) usable[edge.idx] = false;
    }
    return usable;
  }

  [[nodiscard]] Vertices topological_order(const std::vector<bool>& edges,
                                           const char* complaint) const {
    Vertices order;
    try {
      const auto subgraph = boost::make_filtered_graph(graph_, EdgeSet{&edges});
      std::vector<boost::default_color_type> colors(size());
      boost::topological_sort(subgraph, std::back_inserter(order), boost::color_map(colors.data()));
    } catch (const boost::not_a_dag&) {
      throw ValueError(complaint);
    }
    std::ranges::reverse(order);
    return order;
  }

  Model& model_;
  ModelGraph graph_;
  std::optional<Vertices> goals_;
  std::vector<Number> costs_;
  Vertices parents_;
  bool has_best_ = false;
  std::optional<FoundRoute> best_;
};

}  // namespace

std::unique_ptr<Routes> routes_on_graph(Model& model) {
  return std::make_unique<GraphRoutes>(model);
}

}  // namespace gridproof::language
