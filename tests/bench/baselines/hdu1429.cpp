// Baseline for `hdu1429`: BFS over (cell, keys), with early exit.
#include <cstdio>
#include <cstring>
#include <queue>

constexpr int width = 22;
static char cell[width * width];
static bool seen[width * width][1024];

struct State {
  int at, keys, time;
};

static int escape(int start, int deadline) {
  std::memset(seen, 0, sizeof seen);
  std::queue<State> open;
  for (open.push({start, 0, 0}); !open.empty() && open.front().time + 1 < deadline; open.pop()) {
    const State u = open.front();
    for (const int v : {u.at + 1, u.at - 1, u.at + width, u.at - width}) {
      const char c = cell[v];
      if (c == '^') return u.time + 1;
      if (c == 0 || c == '*' || (c >= 'A' && c <= 'J' && (u.keys >> (c - 'A') & 1) == 0)) continue;
      const int keys = c >= 'a' && c <= 'j' ? u.keys | 1 << (c - 'a') : u.keys;
      if (!seen[v][keys]) open.push({v, keys, u.time + 1});
      seen[v][keys] = true;
    }
  }
  return -1;
}

int main() {
  for (int n, m, t; std::scanf("%d %d %d", &n, &m, &t) == 3;) {
    std::memset(cell, 0, sizeof cell);
    for (int r = 1; r <= n && std::scanf("%20s", &cell[r * width + 1]) == 1;) ++r;
    std::printf(
        "%d\n",
        escape(static_cast<int>(static_cast<char*>(std::memchr(cell, '@', sizeof cell)) - cell),
               t));
  }
}
