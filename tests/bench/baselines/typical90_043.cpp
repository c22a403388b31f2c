// Baseline for `typical90_043`: BFS by straight runs, with early exit.
#include <cstdio>
#include <initializer_list>

constexpr int width = 1002;
static char cell[width * width];
static int runs[width * width], queue[width * width];

int main() {
  int n, m, sr, sc, gr, gc;
  if (std::scanf("%d %d %d %d %d %d", &n, &m, &sr, &sc, &gr, &gc) != 6) return 1;
  for (int r = 1; r <= n && std::scanf("%1000s", &cell[r * width + 1]) == 1;) ++r;
  const int goal = gr * width + gc;
  queue[0] = sr * width + sc;
  runs[queue[0]] = 1;
  for (int head = 0, tail = 1; head < tail && runs[goal] == 0; ++head) {
    const int u = queue[head], next = runs[u] + 1;
    for (const int step : {1, -1, width, -width}) {
      for (int v = u + step; cell[v] == '.' && (runs[v] == 0 || runs[v] == next); v += step) {
        if (runs[v] == 0) queue[tail++] = v;
        runs[v] = next;
      }
    }
  }
  std::printf("%d\n", runs[goal] - 2);
}
