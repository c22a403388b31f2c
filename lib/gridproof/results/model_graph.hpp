#pragma once

#include <vector>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>

#include "gridproof/model/model.hpp"

namespace gridproof::language {

struct MoveLabel {
  Number cost = 0;
  Point dir;
};

/// The explicit graph of a model, which defines every result. `graph[vertex]` is a Node, and
/// `graph[edge]` says which move it is. One more vertex, `origin`, has an edge to each start.
using ModelGraph =
    boost::compressed_sparse_row_graph<boost::directedS, Node, MoveLabel, boost::no_property,
                                       std::uint32_t, std::uint32_t>;
using ModelVertex = ModelGraph::vertex_descriptor;
using ModelEdge = ModelGraph::edge_descriptor;

inline constexpr ModelVertex origin = 0;

/// The nodes that can be reached from `starts`. Rules that use `time` get each node's best cost.
ModelGraph build_model_graph(Model& model, std::vector<Transition> starts);

/// What the graph takes, with the arrays of the searches on it.
std::uint64_t graph_bytes(std::uint64_t vertices, std::uint64_t edges);

}  // namespace gridproof::language
