// Baseline for `boj14940`: BFS, and a row of output at a time.
#include <charconv>
#include <initializer_list>

#include "numbers.hpp"

constexpr int width = 1002;
static int dist[width * width], queue[width * width];
static char line[width * 8];

int main() {
  const int n = read_int(), m = read_int();
  for (int r = 1; r <= n; ++r) {
    for (int u = r * width + 1; u <= r * width + m; ++u) {
      const int kind = read_int();
      dist[u] = kind == 1 ? -1 : 0;
      if (kind == 2) queue[0] = u;
    }
  }
  for (int head = 0, tail = 1; head < tail; ++head) {
    const int u = queue[head];
    for (const int v : {u + 1, u - 1, u + width, u - width}) {
      if (dist[v] >= 0) continue;
      dist[v] = dist[u] + 1;
      queue[tail++] = v;
    }
  }
  for (int r = 1; r <= n; ++r) {
    char* end = line;
    for (int c = 1; c <= m; ++c) {
      end = std::to_chars(end, end + 7, dist[r * width + c]).ptr;
      *end++ = c < m ? ' ' : '\n';
    }
    std::fwrite(line, 1, static_cast<std::size_t>(end - line), stdout);
  }
}
