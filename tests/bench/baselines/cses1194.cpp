// Baseline for `cses1194`: one BFS, in which the monsters move first, with early exit.
#include <cstdio>

constexpr int width = 1002;
constexpr int steps[] = {-width, width, -1, 1};
// A cell that the walker has entered holds 1 more than the index of that step.
static char cell[width * width], route[width * width];
static int queue[width * width];

static void print_route(int start, int end) {
  int first = width * width - 1;
  for (int u = end; u != start; u -= steps[cell[u] - 1]) route[--first] = "UDLR"[cell[u] - 1];
  std::printf("YES\n%d\n%s\n", width * width - 1 - first, route + first);
}

int main() {
  int n, m, start = 0, tail = 0;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n && std::scanf("%1000s", &cell[r * width + 1]) == 1; ++r) {
    for (int u = r * width + 1; u <= r * width + m; ++u) {
      if (cell[u] == 'M') queue[tail++] = u;
      if (cell[u] == 'A') start = u;
    }
  }
  queue[tail++] = start;
  for (int head = 0; head < tail; ++head) {
    const int u = queue[head];
    const bool is_walker = cell[u] != 'M';
    for (int step = 0; step < 4; ++step) {
      const int v = u + steps[step];
      if (is_walker && cell[v] == 0) {
        print_route(start, u);
        return 0;
      }
      if (cell[v] != '.') continue;
      cell[v] = is_walker ? static_cast<char>(step + 1) : 'M';
      queue[tail++] = v;
    }
  }
  std::puts("NO");
}
