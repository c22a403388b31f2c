// Baseline for `boj2178`: BFS on a padded board.
#include <cstdio>
#include <queue>

constexpr int width = 102;
static char cell[width * width];
static int cells[width * width];

int main() {
  int n, m;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n; ++r) {
    if (std::scanf("%100s", &cell[r * width + 1]) != 1) return 1;
  }
  std::queue<int> open;
  cells[width + 1] = 1;
  for (open.push(width + 1); !open.empty(); open.pop()) {
    const int u = open.front();
    for (const int v : {u + 1, u - 1, u + width, u - width}) {
      if (cell[v] != '1' || cells[v] != 0) continue;
      cells[v] = cells[u] + 1;
      open.push(v);
    }
  }
  std::printf("%d\n", cells[n * width + m]);
}
