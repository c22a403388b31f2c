#include "gridproof/octile/landmarks.hpp"

#include <cstdlib>

#include "gridproof/core/parallel.hpp"
#include "gridproof/octile/climb.hpp"
#include "gridproof/rules/state_set.hpp"
#include "gridproof/search/breadth_first.hpp"

namespace gridproof {
namespace {

struct ComponentNotes : Unobserved {
  std::vector<std::uint32_t>& components;
  std::uint32_t current;

  void explored(Vertex vertex, Cost /*distance*/, Side /*side*/) { components[vertex] = current; }
};

/// Points evenly spread round the box that holds the members.
std::array<Cell, Landmarks::count> rim_of(const StateGraph& graph,
                                          std::span<const Vertex> members) {
  const auto [top, bottom] =
      std::ranges::minmax(members, {}, [&](Vertex vertex) { return graph[vertex].cell.row; });
  const auto [left, right] =
      std::ranges::minmax(members, {}, [&](Vertex vertex) { return graph[vertex].cell.col; });
  const Cell low{graph[top].cell.row, graph[left].cell.col};
  const Cell high{graph[bottom].cell.row, graph[right].cell.col};
  constexpr int per_side = Landmarks::count / 4;
  std::array<Cell, Landmarks::count> rim;
  auto* next = rim.begin();
  for (int step = 0; step < per_side; ++step) {
    const int down = (high.row - low.row) * step / per_side;
    const int across = (high.col - low.col) * step / per_side;
    for (const Cell cell : {Cell{low.row, low.col + across}, Cell{low.row + down, high.col},
                            Cell{high.row, high.col - across}, Cell{high.row - down, low.col}}) {
      *next++ = cell;
    }
  }
  return rim;
}

/// One climb settles the core. The contracted vertices then follow from those above them.
std::vector<Cost> distances_from(Vertex landmark, const Hierarchy& hierarchy, Climb& climb) {
  std::vector<Cost> distances(num_vertices(hierarchy.graph()), Climb::unreached / 2);
  const Shortcut source{landmark};
  climb.run({&source, 1}, no_bound, [&](Vertex vertex) {
    distances[vertex] = climb.distance(vertex);
    return Then::go_on;
  });
  for (auto vertex = hierarchy.contracted().rbegin(); vertex != hierarchy.contracted().rend();
       ++vertex) {
    for (const Shortcut& edge : hierarchy.edges_of(*vertex)) {
      distances[*vertex] = std::min(distances[*vertex], distances[edge.target] + edge.weight);
    }
  }
  return distances;
}

}  // namespace

Landmarks::Landmarks(const StateGraph& graph, const Hierarchy& hierarchy, unsigned jobs)
    : components_(num_vertices(graph)), rows_(num_vertices(graph)) {
  find_components(graph);
  std::vector<Vertex> members;
  for (Vertex vertex = 0; vertex < num_vertices(graph); ++vertex) {
    if (components_[vertex] == largest_) members.push_back(vertex);
  }
  if (members.empty()) return;

  const auto rim = rim_of(graph, members);
  jobs = std::min<unsigned>(jobs, count);
  in_parallel(jobs, [&](unsigned job) {
    Climb climb(hierarchy);
    for (std::size_t landmark = job; landmark < count; landmark += jobs) {
      const auto gap = [&](Vertex vertex) {
        return std::abs(graph[vertex].cell.row - rim[landmark].row) +
               std::abs(graph[vertex].cell.col - rim[landmark].col);
      };
      exact_[landmark] = distances_from(std::ranges::min(members, {}, gap), hierarchy, climb);
    }
  });
  for (const Vertex vertex : members) {
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
      rows_[vertex][landmark] = static_cast<std::uint32_t>(exact_[landmark][vertex]);
    }
  }
}

void Landmarks::find_components(const StateGraph& graph) {
  auto marks = dense_marks(num_vertices(graph));
  std::uint64_t largest_size = 0;
  for (Vertex vertex = 0; vertex < num_vertices(graph); ++vertex) {
    if (marks.has(vertex)) continue;
    const std::uint64_t size = breadth_first(graph, marks, {&vertex, 1}, StateSet(), false,
                                             ComponentNotes{{}, components_, vertex})
                                   .explored;
    if (size > largest_size) largest_ = vertex;
    largest_size = std::max(largest_size, size);
  }
}

Landmarks::Distances Landmarks::distances_via(std::span<const Shortcut> links) const {
  Distances distances{};
  if (components_[links.front().target] != largest_) return distances;
  for (std::size_t landmark = 0; landmark < count; ++landmark) {
    Cost least = Climb::unreached;
    for (const Shortcut& link : links) {
      least = std::min(least, exact_[landmark][link.target] + link.weight);
    }
    distances[landmark] = static_cast<std::uint32_t>(least);
  }
  return distances;
}

}  // namespace gridproof
