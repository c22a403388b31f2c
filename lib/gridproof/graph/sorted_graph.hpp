#pragma once

#include <cstdint>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/filtered_graph.hpp>

#include "gridproof/core/memory.hpp"

namespace gridproof {

/// As the `edges_are_sorted` constructor of a CSR graph, but with its arrays in huge pages.
/// Faulting them in by small pages takes longer than searching them, and BGL takes no allocator.
template <class Graph, class Edges, class Labels>
Graph graph_of_sorted_edges(Edges first, Edges last, Labels labels, std::uint32_t vertex_count,
                            std::uint32_t edge_count) {
  Graph graph;
  reserve_large(graph.m_vertex_properties, vertex_count);
  reserve_large(graph.m_forward.m_rowstart, std::size_t{vertex_count} + 1);
  reserve_large(graph.m_forward.m_column, edge_count);
  reserve_large(graph.m_forward.m_edge_properties, edge_count);
  graph.m_vertex_properties.resize(vertex_count);
  graph.m_forward.assign_from_sorted_edges(first, last, labels,
                                           boost::typed_identity_property_map<std::uint32_t>(),
                                           boost::keep_all(), vertex_count, edge_count);
  return graph;
}

}  // namespace gridproof
