// Baseline for `abc241f`: BFS over the sides of the rocks, which are sorted by row and by column.
#include <algorithm>

#include "numbers.hpp"

constexpr int most = 100000;
static long long rocks[2][most];
static bool seen[2][most][2];

// Its line, then its place on the line.
static long long key(int line, int place) { return static_cast<long long>(line) << 32 | place; }

struct Stop {
  int at[2], slides;
};
static Stop queue[4 * most + 1];

static int fewest(int n, long long goal) {
  for (int head = 0, tail = 1; head < tail; ++head) {
    const Stop u = queue[head];
    if (key(u.at[0], u.at[1]) == goal) return u.slides;
    for (int axis = 0; axis < 2; ++axis) {
      const long long* sorted = rocks[axis];
      const auto after =
          std::lower_bound(sorted, sorted + n, key(u.at[axis], u.at[1 - axis])) - sorted;
      for (int side = 0; side < 2; ++side) {
        const auto rock = after - side;
        if (rock < 0 || rock == n || sorted[rock] >> 32 != u.at[axis] || seen[axis][rock][side]) {
          continue;
        }
        seen[axis][rock][side] = true;
        Stop& v = queue[tail++] = u;
        v.at[1 - axis] = static_cast<int>(sorted[rock] & 0x7FFFFFFF) + 2 * side - 1;
        ++v.slides;
      }
    }
  }
  return -1;
}

int main() {
  read_int();
  read_int();
  const int n = read_int(), sr = read_int(), sc = read_int(), gr = read_int(), gc = read_int();
  for (int index = 0; index < n; ++index) {
    const int r = read_int(), c = read_int();
    rocks[0][index] = key(r, c);
    rocks[1][index] = key(c, r);
  }
  for (long long* sorted : rocks) std::sort(sorted, sorted + n);
  queue[0] = {{sr, sc}, 0};
  std::printf("%d\n", fewest(n, key(gr, gc)));
}
