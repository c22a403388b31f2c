// Baseline for `cf1520g`: one jump is enough, so a BFS from each corner finds its best portal.
#include <initializer_list>

#include "numbers.hpp"

constexpr int width = 2002;
constexpr long long never = 1LL << 60;
static int price[width * width], queue[width * width];
// The turns count down from 2, and a search enters the cells that hold its turn or more.
static char visits[width * width];

struct Best {
  long long walk = never, portal = never;
};

static Best search(int start, int goal, long long w, char turn) {
  Best best;
  int tail = 0;
  queue[tail++] = start;
  visits[start] = static_cast<char>(turn - 1);
  long long cost = 0;
  for (int head = 0; head < tail; cost += w) {
    for (const int level_end = tail; head < level_end; ++head) {
      const int u = queue[head];
      if (price[u] > 0 && cost + price[u] < best.portal) best.portal = cost + price[u];
      if (u == goal) best.walk = cost;
      for (const int v : {u + 1, u - 1, u + width, u - width}) {
        if (visits[v] < turn) continue;
        visits[v] = static_cast<char>(turn - 1);
        queue[tail++] = v;
      }
    }
  }
  return best;
}

int main() {
  const int n = read_int(), m = read_int(), w = read_int();
  for (int r = 1; r <= n; ++r) {
    for (int u = r * width + 1; u <= r * width + m; ++u) {
      price[u] = read_int();
      visits[u] = price[u] < 0 ? 0 : 2;
    }
  }
  const int start = width + 1, goal = n * width + m;
  const Best out = search(start, goal, w, 2);
  const long long jump = out.portal + search(goal, start, w, 1).portal;
  const long long best = jump < out.walk ? jump : out.walk;
  std::printf("%lld\n", best < never ? best : -1);
}
