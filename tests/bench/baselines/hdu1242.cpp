// Baseline for `hdu1242`: a binary heap, from the angel to the nearest friend.
#include <cstdio>
#include <cstring>
#include <queue>

constexpr int width = 202;
static char cell[width * width];

static int rescue(int angel) {
  std::priority_queue<std::pair<int, int>> open;
  for (open.push({0, angel}); !open.empty();) {
    const auto [minus_time, u] = open.top();
    open.pop();
    for (const int v : {u + 1, u - 1, u + width, u - width}) {
      if (cell[v] == 'r') return 1 - minus_time;
      if (cell[v] != '.' && cell[v] != 'x') continue;
      open.push({minus_time - (cell[v] == 'x' ? 2 : 1), v});
      cell[v] = '#';
    }
  }
  return -1;
}

int main() {
  for (int n, m; std::scanf("%d %d", &n, &m) == 2;) {
    std::memset(cell, 0, sizeof cell);
    for (int r = 1; r <= n && std::scanf("%200s", &cell[r * width + 1]) == 1;) ++r;
    const int time =
        rescue(static_cast<int>(static_cast<char*>(std::memchr(cell, 'a', sizeof cell)) - cell));
    time < 0 ? std::puts("Poor ANGEL has to stay in the prison all his life.")
             : std::printf("%d\n", time);
  }
}
