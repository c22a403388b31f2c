// Baseline for `abc170f`: BFS in which a stroke stops at a cell of an earlier level; early exit.
#include <cstdio>
#include <initializer_list>

// A board of one row has the most padding.
constexpr int most = 3000010;
static char cell[most];
static int level[most], queue[most];

int main() {
  int n, m, k, sr, sc, gr, gc;
  if (std::scanf("%d %d %d %d %d %d %d", &n, &m, &k, &sr, &sc, &gr, &gc) != 7) return 1;
  const int width = m + 1, goal = gr * width + gc;
  for (int r = 1; r <= n && std::scanf("%1000000s", &cell[r * width + 1]) == 1;) ++r;
  queue[0] = sr * width + sc;
  level[queue[0]] = 1;
  for (int head = 0, tail = 1; head < tail && level[goal] == 0; ++head) {
    const int u = queue[head], next = level[u] + 1;
    for (const int step : {1, -1, width, -width}) {
      for (int v = u + step, left = k; left > 0 && cell[v] == '.'; v += step, --left) {
        if (level[v] == next) continue;
        if (level[v] != 0) break;
        level[v] = next;
        queue[tail++] = v;
      }
    }
  }
  std::printf("%d\n", level[goal] - 1);
}
