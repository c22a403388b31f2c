// Baseline for `grid --moves 8 --cost digits`: binary-heap Dijkstra with early exit.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::size_t rows = 0, cols = 0;
  std::cin >> rows >> cols;
  const std::size_t width = cols + 1;
  std::string cell(width + 1, '#');
  for (std::string row; std::cin >> row;) cell += row + '#';
  cell.append(width + 1, '#');

  const std::size_t goal = cell.find('G');
  std::priority_queue<std::pair<long, std::size_t>> open;
  for (open.push({0, cell.find('S')}); !open.empty() && open.top().second != goal;) {
    const auto [minus_cost, u] = open.top();
    open.pop();
    for (const std::size_t v : {u - width - 1, u - width, u - width + 1, u - 1, u + 1,
                                u + width - 1, u + width, u + width + 1}) {
      if (cell[v] == '#') continue;
      open.push({minus_cost - (cell[v] >= '0' && cell[v] <= '9' ? cell[v] - '0' : 1), v});
      cell[v] = '#';
    }
  }
  std::cout << (open.empty() ? -1 : -open.top().first) << '\n';
}
