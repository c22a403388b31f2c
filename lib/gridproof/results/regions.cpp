#include "gridproof/results/regions.hpp"

#include <algorithm>

#include <boost/graph/breadth_first_search.hpp>

#include "gridproof/results/model_graph.hpp"

namespace gridproof::language {
namespace {

struct Labeller : boost::default_bfs_visitor {
  CellCosts* cells;
  Number region;

  void discover_vertex(ModelVertex vertex, const ModelGraph& /*graph*/) const {
    (*cells)[vertex - 1].second = region;
  }
};

}  // namespace

CellCosts find_regions(Model& model) {
  CellCosts cells;
  std::vector<Transition> starts;
  for (const Point cell : model.free_cells()) {
    cells.emplace_back(cell, 0);
    starts.push_back({{cell}, {}});
  }
  // The starts are numbered first, so vertex v is cell v - 1.
  const ModelGraph graph = build_model_graph(model, std::move(starts));
  for (const ModelEdge arc : boost::make_iterator_range(edges(graph))) {
    if (source(arc, graph) == origin) continue;
    model.budget().spend(1 + out_degree(target(arc, graph), graph) / 8);
    if (!edge(target(arc, graph), source(arc, graph), graph).second) {
      throw ValueError("regions need moves that can all be taken back");
    }
  }

  std::vector<boost::default_color_type> colors(num_vertices(graph));
  boost::queue<ModelVertex> queue;
  Number count = 0;
  for (ModelVertex vertex = origin + 1; vertex < num_vertices(graph); ++vertex) {
    if (colors[vertex] == boost::white_color) {
      boost::breadth_first_visit(graph, vertex, queue, Labeller{{}, &cells, count++},
                                 colors.data());
    }
  }
  return cells;
}

}  // namespace gridproof::language
