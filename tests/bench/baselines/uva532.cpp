// Baseline for `uva532`: BFS on a padded block, with early exit.
#include <cstdio>
#include <cstring>
#include <queue>

constexpr int row = 34, level = row * row;
static char cell[row * level];
static int dist[row * level];

int main() {
  for (int l, r, c; std::scanf("%d %d %d", &l, &r, &c) == 3 && l > 0;) {
    std::memset(cell, 0, sizeof cell);
    std::queue<int> open;
    for (int z = 1; z <= l; ++z) {
      for (int y = 1; y <= r; ++y) {
        char* const line = &cell[z * level + y * row + 1];
        if (std::scanf("%31s", line) != 1) return 1;
        if (const char* start = std::strchr(line, 'S')) open.push(static_cast<int>(start - cell));
      }
    }
    int answer = dist[open.front()] = 0;
    for (; !open.empty() && answer == 0; open.pop()) {
      const int u = open.front();
      for (const int v : {u + 1, u - 1, u + row, u - row, u + level, u - level}) {
        if (cell[v] == 'E') answer = dist[u] + 1;
        if (cell[v] != '.') continue;
        cell[v] = '#';
        dist[v] = dist[u] + 1;
        open.push(v);
      }
    }
    answer > 0 ? std::printf("Escaped in %d minute(s).\n", answer) : std::puts("Trapped!");
  }
}
