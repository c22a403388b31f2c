// Baseline for `p1141`: floods a region when it is first asked for, and keeps its size.
#include <initializer_list>

#include "numbers.hpp"

constexpr int width = 1002;
static char cell[width * width];
static int size[width * width], queue[width * width];

static void flood(int start) {
  int tail = 0;
  queue[tail++] = start;
  size[start] = 1;
  for (int head = 0; head < tail; ++head) {
    const int u = queue[head];
    for (const int v : {u + 1, u - 1, u + width, u - width}) {
      if (cell[v] != (cell[u] ^ 1) || size[v] != 0) continue;
      size[v] = 1;
      queue[tail++] = v;
    }
  }
  for (int index = 0; index < tail; ++index) size[queue[index]] = tail;
}

int main() {
  const int n = read_int(), queries = read_int();
  for (int r = 1; r <= n && std::scanf("%1000s", &cell[r * width + 1]) == 1;) ++r;
  for (int query = 0; query < queries; ++query) {
    const int r = read_int(), u = r * width + read_int();
    if (size[u] == 0) flood(u);
    std::printf("%d\n", size[u]);
  }
}
