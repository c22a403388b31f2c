// Baseline for `hdu1728`.
#include <cstdio>

#include "rays.hpp"

int main() {
  static char cell[width * width];
  int cases, m, n, k, x1, y1, x2, y2;
  if (std::scanf("%d", &cases) != 1) return 1;
  while (cases-- > 0 && std::scanf("%d %d", &m, &n) == 2) {
    std::memset(cell, 0, sizeof cell);
    for (int r = 1; r <= m && std::scanf("%100s", &cell[r * width + 1]) == 1;) ++r;
    if (std::scanf("%d %d %d %d %d", &k, &x1, &y1, &x2, &y2) != 5) return 1;
    std::puts(fewest_turns(cell, y1 * width + x1, y2 * width + x2, k) <= k ? "yes" : "no");
  }
}
