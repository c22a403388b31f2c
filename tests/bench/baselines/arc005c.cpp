// Baseline for `arc005c`: three floods, each from the fences that stopped the one before.
#include <cstdio>
#include <cstring>
#include <initializer_list>

constexpr int width = 502;
static char cell[width * width];
static int queue[4][width * width], size[4];

static bool reaches(int start) {
  queue[0][size[0]++] = start;
  cell[start] = 0;
  for (int broken = 0; broken <= 2; ++broken) {
    for (int head = 0; head < size[broken]; ++head) {
      const int u = queue[broken][head];
      for (const int v : {u + 1, u - 1, u + width, u - width}) {
        if (cell[v] == 0) continue;
        if (cell[v] == 'g') return true;
        const int now = broken + (cell[v] == '#' ? 1 : 0);
        queue[now][size[now]++] = v;
        cell[v] = 0;
      }
    }
  }
  return false;
}

int main() {
  int n, m;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n && std::scanf("%500s", &cell[r * width + 1]) == 1;) ++r;
  const auto* start = static_cast<char*>(std::memchr(cell, 's', sizeof cell));
  std::puts(reaches(static_cast<int>(start - cell)) ? "YES" : "NO");
}
