#include "gridproof/count/blocks.hpp"

#include <algorithm>
#include <limits>

#include <boost/graph/biconnected_components.hpp>
#include <boost/range/iterator_range.hpp>

#include "gridproof/search/breadth_first.hpp"

namespace gridproof {
namespace {

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// BGL labels one of the two arcs of each edge; the other keeps `none`.
class Components {
 public:
  explicit Components(const StateGraph& graph) : graph_(graph), labels_(num_edges(graph), none) {
    count_ = boost::biconnected_components(
        graph, boost::make_iterator_property_map(labels_.begin(), get(boost::edge_index, graph)));
  }

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::uint32_t of(Vertex one, Vertex other) const {
    return std::min(label(one, other), label(other, one));
  }

 private:
  [[nodiscard]] std::uint32_t label(Vertex from, Vertex to) const {
    return labels_[edge(from, to, graph_).first.idx];
  }

  const StateGraph& graph_;
  std::vector<std::uint32_t> labels_;
  std::size_t count_ = 0;
};

}  // namespace

std::optional<std::vector<Block>> blocks_between(const StateGraph& graph, Vertex start,
                                                 Vertex goal) {
  auto marks = dense_marks(num_vertices(graph));
  const std::vector<Vertex> path =
      breadth_first(
          graph, marks, {&start, 1}, [&](Vertex vertex) { return vertex == goal; }, true)
          .path;
  if (path.empty()) return std::nullopt;

  const Components components(graph);
  std::vector<Block> blocks;
  std::vector<std::uint32_t> block_of(components.count(), none);
  for (std::size_t step = 1; step < path.size(); ++step) {
    std::uint32_t& block = block_of[components.of(path[step - 1], path[step])];
    if (block == none) {
      block = static_cast<std::uint32_t>(blocks.size());
      blocks.push_back({{}, graph[path[step - 1]].cell, {}});
    }
    blocks[block].exit = graph[path[step]].cell;
  }

  for (Vertex vertex = 0; vertex < num_vertices(graph); ++vertex) {
    for (const Vertex neighbour : boost::make_iterator_range(adjacent_vertices(vertex, graph))) {
      const std::uint32_t block = block_of[components.of(vertex, neighbour)];
      if (block == none) continue;
      std::vector<Cell>& cells = blocks[block].cells;
      if (cells.empty() || cells.back() != graph[vertex].cell) cells.push_back(graph[vertex].cell);
    }
  }
  std::erase_if(blocks, [](const Block& block) { return block.cells.size() == 2; });
  return blocks;
}

}  // namespace gridproof
