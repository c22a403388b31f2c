// Baseline for `--graph explicit`: builds LEMON's StaticDigraph of a `maze` or `fights` board, and
// searches it up to the goal. Prints the cost. Usage: lemon maze|fights
#include <iostream>
#include <string>
#include <vector>

#include <lemon/bfs.h>
#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>

int main(int argc, char** argv) {
  using Graph = lemon::StaticDigraph;
  std::ios::sync_with_stdio(false);
  const bool is_maze = argc > 1 && std::string(argv[1]) == "maze";
  const char wall = is_maze ? '#' : 'X';
  std::size_t rows = 0, cols = 0;
  std::cin >> rows >> cols;
  const std::size_t width = cols + 1;
  std::string cell(width, wall);
  for (std::string row; std::cin >> row;) cell += row + wall;
  cell.append(width, wall);

  std::vector<int> node_of(cell.size());
  int nodes = 0;
  for (std::size_t at = 0; at < cell.size(); ++at) node_of[at] = cell[at] == wall ? -1 : nodes++;
  std::vector<std::pair<int, int>> arcs;
  std::vector<int> weights;
  arcs.reserve(4 * static_cast<std::size_t>(nodes));
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (cell[at] == wall) continue;
    for (const std::size_t next : {at - width, at - 1, at + 1, at + width}) {
      if (cell[next] == wall) continue;
      arcs.emplace_back(node_of[at], node_of[next]);
      if (!is_maze) weights.push_back(cell[next] == '.' ? 1 : cell[next] - '0' + 1);
    }
  }
  Graph graph;
  graph.build(nodes, arcs.begin(), arcs.end());

  if (is_maze) {
    const Graph::Node goal = Graph::node(node_of[cell.find('G')]);
    lemon::Bfs<Graph> search(graph);
    std::cout << (search.run(Graph::node(node_of[cell.find('S')]), goal) ? search.dist(goal) : -1)
              << '\n';
    return 0;
  }
  Graph::ArcMap<int> lengths(graph);
  for (std::size_t arc = 0; arc < weights.size(); ++arc)
    lengths[Graph::arc(static_cast<int>(arc))] = weights[arc];
  lemon::Dijkstra<Graph> search(graph, lengths);
  std::cout << (search.run(Graph::node(0), Graph::node(nodes - 1))
                    ? search.dist(Graph::node(nodes - 1))
                    : -1)
            << '\n';
}
