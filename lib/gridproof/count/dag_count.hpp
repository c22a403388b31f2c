#pragma once

#include <bit>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "gridproof/count/arithmetic.hpp"
#include "gridproof/count/options.hpp"
#include "gridproof/rules/ends.hpp"

namespace gridproof {

/// Counts paths with the numbers in a ring, so that memory follows the frontier.
template <class Graph, class Arithmetic>
mpz_class count_dag_paths_with(const Arithmetic& arithmetic, const Graph& graph, const Ends& ends,
                               std::size_t longest_edge) {
  using Number = typename Arithmetic::Number;
  std::vector<Number> ring(std::bit_ceil(longest_edge + 1));
  const auto ways_to = [numbers = ring.data(), mask = ring.size() - 1](
                           std::size_t vertex) -> Number& { return numbers[vertex & mask]; };

  Number total{};
  auto next_start = ends.starts.begin();
  const std::size_t vertex_count = num_vertices(graph);
  for (State vertex = 0; vertex < vertex_count; ++vertex) {
    Number& ways = ways_to(vertex);
    if (next_start != ends.starts.end() && *next_start == vertex) {
      arithmetic.add(ways, arithmetic.one());
      ++next_start;
    }
    if (ways == 0) continue;
    if (ends.goals.contains(vertex)) {
      arithmetic.add(total, ways);
    } else {
      for (auto [edge, last] = out_edges(vertex, graph); edge != last;) {
        Number& next = ways_to(target(*edge, graph));
        // The last edge may take the number itself, which saves copying a long one.
        if (++edge == last && std::is_class_v<Number> && next == 0) {
          using std::swap;
          swap(next, ways);
        } else {
          arithmetic.add(next, ways);
        }
      }
    }
    ways = 0;
  }
  return arithmetic.exact(total);
}

/// The number of paths between `ends` in a graph whose vertices are numbered in topological order,
/// and where no edge spans more than `longest_edge` numbers. O(V + E) additions.
template <class Graph>
mpz_class count_dag_paths(const Graph& graph, const Ends& ends, std::size_t longest_edge,
                          const CountOptions& options) {
  return options.modulus == 0
             ? count_dag_paths_with(BigArithmetic{}, graph, ends, longest_edge)
             : count_dag_paths_with(ModularArithmetic{options.modulus}, graph, ends, longest_edge);
}

}  // namespace gridproof
