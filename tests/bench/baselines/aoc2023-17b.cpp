// Baseline for `aoc2023-17b`: Dijkstra over (cell, axis) by whole runs, with a ring of buckets.
#include <cstdio>
#include <cstring>
#include <vector>

constexpr int width = 143;
static char cell[(width + 1) * width];
static int best[width * width * 2];
static std::vector<int> bucket[128];

static void run(int state, int step, int cost) {
  for (int v = state / 2 + step, length = 1; length <= 10 && cell[v] != 0; v += step, ++length) {
    cost += cell[v] - '0';
    const int next = v * 2 + 1 - state % 2;
    if (length < 4 || cost >= best[next]) continue;
    best[next] = cost;
    bucket[cost & 127].push_back(next);
  }
}

int main() {
  int n = 0;
  while (n < 141 && std::scanf("%141s", &cell[(n + 1) * width + 1]) == 1) ++n;
  const int goal = n * width + static_cast<int>(std::strlen(&cell[width + 1]));
  std::memset(best, 0x3F, sizeof best);
  bucket[0] = {2 * width + 2, 2 * width + 3};
  for (const int state : bucket[0]) best[state] = 0;
  for (int cost = 0;; ++cost) {
    for (const int state : bucket[cost & 127]) {
      if (best[state] != cost) continue;
      if (state / 2 == goal) {
        std::printf("%d\n", cost);
        return 0;
      }
      const int step = state % 2 == 0 ? 1 : width;
      run(state, step, cost);
      run(state, -step, cost);
    }
    bucket[cost & 127].clear();
  }
}
