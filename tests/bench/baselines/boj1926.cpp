// Baseline for `boj1926`: a flood from each cell that is left.
#include <initializer_list>

#include "numbers.hpp"

constexpr int width = 502;
static bool painted[width * width];
static int queue[width * width];

static int flood(int start) {
  int tail = 0;
  queue[tail++] = start;
  painted[start] = false;
  for (int head = 0; head < tail; ++head) {
    const int u = queue[head];
    for (const int v : {u + 1, u - 1, u + width, u - width}) {
      if (painted[v]) queue[tail++] = v;
      painted[v] = false;
    }
  }
  return tail;
}

int main() {
  const int n = read_int(), m = read_int();
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= m; ++c) painted[r * width + c] = read_int() == 1;
  }
  int pictures = 0, largest = 0;
  for (int u = width; u < (n + 1) * width; ++u) {
    if (!painted[u]) continue;
    ++pictures;
    if (const int size = flood(u); size > largest) largest = size;
  }
  std::printf("%d\n%d\n", pictures, largest);
}
