// Baseline for `agc033a`: BFS from all black cells at once, a level at a time.
#include <cstdio>
#include <initializer_list>

constexpr int width = 1002;
static char cell[width * width];
static int queue[width * width];

int main() {
  int n, m, tail = 0, rounds = -1;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n && std::scanf("%1000s", &cell[r * width + 1]) == 1; ++r) {
    for (int u = r * width + 1; u <= r * width + m; ++u) {
      if (cell[u] == '#') queue[tail++] = u;
    }
  }
  for (int head = 0; head < tail; ++rounds) {
    for (const int level_end = tail; head < level_end; ++head) {
      const int u = queue[head];
      for (const int v : {u + 1, u - 1, u + width, u - width}) {
        if (cell[v] != '.') continue;
        cell[v] = '#';
        queue[tail++] = v;
      }
    }
  }
  std::printf("%d\n", rounds);
}
