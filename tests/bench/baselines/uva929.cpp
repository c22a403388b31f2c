// Baseline for `uva929`: Dijkstra with a ring of buckets, and early exit.
#include <cstring>
#include <initializer_list>

#include "numbers.hpp"

constexpr int width = 1001;
constexpr unsigned char closed = 255;
static unsigned char price[width * width];
static int link[width * width];

static int cheapest(int start, int goal) {
  // A cell costs the same from every side, so the first offer is its best.
  int bucket[16] = {};
  const auto offer = [&](int v, int cost) {
    int& first = bucket[(cost + price[v]) & 15];
    link[v] = first;
    first = v;
    price[v] = closed;
  };
  offer(start, 0);
  for (int cost = 0;; ++cost) {
    while (const int u = bucket[cost & 15]) {
      if (u == goal) return cost;
      bucket[cost & 15] = link[u];
      for (const int v : {u + 1, u - 1, u + width, u - width}) {
        if (price[v] != closed) offer(v, cost);
      }
    }
  }
}

int main() {
  for (int cases = read_int(); cases > 0; --cases) {
    const int n = read_int(), m = read_int();
    std::memset(price, closed, sizeof price);
    for (int r = 1; r <= n; ++r) {
      for (int c = 1; c <= m; ++c) price[r * width + c] = static_cast<unsigned char>(read_int());
    }
    std::printf("%d\n", cheapest(width + 1, n * width + m));
  }
}
