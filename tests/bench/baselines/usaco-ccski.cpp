// Baseline for `usaco-ccski`: a flood that takes the least steep step from a heap when it is stuck.
#include <cstdlib>
#include <queue>

#include "numbers.hpp"

constexpr int width = 502;
static int height[width * width], stack[width * width];
static bool unseen[width * width], marked[width * width];

static int steepness(int start, int waypoints) {
  std::priority_queue<std::pair<int, int>> steep;
  int limit = 0;
  for (steep.push({0, start}); waypoints > 0;) {
    const auto [minus_rise, first] = steep.top();
    steep.pop();
    if (!unseen[first]) continue;
    limit = -minus_rise;
    unseen[first] = false;
    stack[0] = first;
    for (int size = 1; size > 0;) {
      const int u = stack[--size];
      waypoints -= static_cast<int>(marked[u]);
      for (const int v : {u + 1, u - 1, u + width, u - width}) {
        if (!unseen[v]) continue;
        if (const int rise = std::abs(height[v] - height[u]); rise > limit) {
          steep.push({-rise, v});
        } else {
          unseen[v] = false;
          stack[size++] = v;
        }
      }
    }
  }
  return limit;
}

int main() {
  const int n = read_int(), m = read_int();
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= m; ++c) height[r * width + c] = read_int();
  }
  int start = 0, waypoints = 0;
  for (int r = 1; r <= n; ++r) {
    for (int u = r * width + 1; u <= r * width + m; ++u) {
      unseen[u] = true;
      marked[u] = read_int() == 1;
      if (marked[u] && waypoints++ == 0) start = u;
    }
  }
  std::printf("%d\n", steepness(start, waypoints));
}
