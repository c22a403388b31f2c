#include "gridproof/octile/hierarchy.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <boost/range/iterator_range.hpp>

namespace gridproof {
namespace {

constexpr std::size_t highest_contracted_degree = 4;

using Neighbours = std::vector<Shortcut>;

auto find_edge(auto& edges, Vertex target) {
  return std::ranges::find(edges, target, &Shortcut::target);
}

bool is_worth_contracting(const std::vector<Neighbours>& around, Vertex vertex) {
  const Neighbours& edges = around[vertex];
  if (edges.size() > highest_contracted_degree) return false;
  if (edges.size() <= 3) return true;
  std::size_t added = 0;
  for (auto one = edges.begin(); one != edges.end(); ++one) {
    const Neighbours& theirs = around[one->target];
    for (auto other = edges.begin(); other != one; ++other) {
      added += find_edge(theirs, other->target) == theirs.end() ? 1U : 0U;
    }
  }
  return added <= edges.size();
}

/// Leaves the vertex its edges, and bridges it in those of its neighbours.
void contract(std::vector<Neighbours>& around, Vertex vertex) {
  for (const Shortcut& one : around[vertex]) {
    Neighbours& theirs = around[one.target];
    theirs.erase(find_edge(theirs, vertex));
    for (const Shortcut& other : around[vertex]) {
      if (other.target == one.target) continue;
      const Shortcut bridge{other.target, vertex, one.weight + other.weight};
      const auto existing = find_edge(theirs, other.target);
      if (existing == theirs.end()) {
        theirs.push_back(bridge);
      } else if (bridge.weight < existing->weight) {
        *existing = bridge;
      }
    }
  }
}

}  // namespace

Hierarchy::Hierarchy(const StateGraph& graph) : is_core_(num_vertices(graph), true) {
  std::vector<Neighbours> around(num_vertices(graph));
  for (Vertex vertex = 0; vertex < around.size(); ++vertex) {
    around[vertex].reserve(out_degree(vertex, graph) + 1);
    for (const Edge edge : boost::make_iterator_range(out_edges(vertex, graph))) {
      around[vertex].push_back({target(edge, graph), no_vertex, weight(edge, graph)});
    }
  }

  // No two neighbours go in the same round, so a corridor halves each time and climbs stay short.
  std::vector<Vertex> candidates(around.size());
  std::iota(candidates.begin(), candidates.end(), 0U);
  std::vector<unsigned> touched_in(around.size());
  for (unsigned round = 1; !candidates.empty(); ++round) {
    for (const Vertex vertex : std::exchange(candidates, {})) {
      if (touched_in[vertex] == round || !is_worth_contracting(around, vertex)) continue;
      contract(around, vertex);
      is_core_[vertex] = false;
      contracted_.push_back(vertex);
      for (const Shortcut& edge : around[vertex]) {
        if (std::exchange(touched_in[edge.target], round) != round) {
          candidates.push_back(edge.target);
        }
      }
    }
  }

  std::vector<std::pair<Vertex, Vertex>> ends;
  std::vector<Shortcut> shortcuts;
  ends.reserve(num_edges(graph));
  shortcuts.reserve(num_edges(graph));
  for (Vertex vertex = 0; vertex < around.size(); ++vertex) {
    for (const Shortcut& edge : around[vertex]) ends.emplace_back(vertex, edge.target);
    shortcuts.insert(shortcuts.end(), around[vertex].begin(), around[vertex].end());
  }
  graph_ = ShortcutGraph(boost::edges_are_sorted, ends.begin(), ends.end(), shortcuts.begin(),
                         num_vertices(graph), static_cast<Vertex>(ends.size()));
}

void Hierarchy::unpack(Vertex from, Vertex to, std::vector<Vertex>& path) const {
  for (std::vector<Vertex> pending{to}; !pending.empty();) {
    // An edge is held by whichever of its ends was contracted first.
    const auto forth = edges_of(from);
    const auto back = edges_of(pending.back());
    const auto edge = find_edge(forth, pending.back());
    const Vertex via = edge != forth.end() ? edge->via : find_edge(back, from)->via;
    if (via != no_vertex) {
      pending.push_back(via);
    } else {
      path.push_back(from = pending.back());
      pending.pop_back();
    }
  }
}

}  // namespace gridproof
