// Baseline for `boj6087`.
#include <cstdio>

#include "rays.hpp"

int main() {
  static char cell[width * width];
  int w, h, ends[2] = {}, found = 0;
  if (std::scanf("%d %d", &w, &h) != 2) return 1;
  for (int r = 1; r <= h && std::scanf("%100s", &cell[r * width + 1]) == 1; ++r) {
    for (int at = r * width + 1; at <= r * width + w; ++at) {
      if (cell[at] == 'C') ends[found++] = at;
    }
  }
  std::printf("%d\n", fewest_turns(cell, ends[0], ends[1], width * width));
}
