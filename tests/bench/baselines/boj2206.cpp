// Baseline for `boj2206`: BFS over (cell, whether a wall was broken), with early exit.
#include <cstdio>
#include <queue>

constexpr int width = 1002;
static char cell[width * width];
static int cells[width * width][2];

int main() {
  int n, m;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n && std::scanf("%1000s", &cell[r * width + 1]) == 1;) ++r;
  std::queue<std::pair<int, int>> open;
  cells[width + 1][0] = 1;
  for (open.push({width + 1, 0}); !open.empty() && open.front().first != n * width + m;
       open.pop()) {
    const auto [u, broken] = open.front();
    for (const int v : {u + 1, u - 1, u + width, u - width}) {
      const int now = broken + (cell[v] == '1' ? 1 : 0);
      if (cell[v] == 0 || now > 1 || cells[v][now] != 0) continue;
      cells[v][now] = cells[u][broken] + 1;
      open.push({v, now});
    }
  }
  std::printf("%d\n", open.empty() ? -1 : cells[open.front().first][open.front().second]);
}
