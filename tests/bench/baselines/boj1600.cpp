// Baseline for `boj1600`: BFS over (cell, jumps made), with a word of marks a cell and early exit.
#include "numbers.hpp"

constexpr int width = 204;
constexpr int moves[] = {
    1,         -1,         width,         -width,        width + 2,     width - 2,
    2 - width, -2 - width, 2 * width + 1, 2 * width - 1, 1 - 2 * width, -1 - 2 * width};
static unsigned unseen[width * width];
static int queue[width * width * 31];

int main() {
  const int k = read_int(), m = read_int(), n = read_int();
  for (int r = 2; r < n + 2; ++r) {
    for (int c = 2; c < m + 2; ++c) unseen[r * width + c] = read_int() == 0 ? ~0U : 0;
  }
  const int start = 2 * width + 2, goal = (n + 1) * width + m + 1;
  int head = 0, tail = 0, steps = 0;
  queue[tail++] = start * 32;
  unseen[start] = 0;
  for (int level_end = tail; head < tail && queue[head] / 32 != goal;) {
    const int u = queue[head] / 32, jumps = queue[head] % 32;
    for (int move = 0; move < (jumps < k ? 12 : 4); ++move) {
      const int v = u + moves[move], now = jumps + (move < 4 ? 0 : 1);
      if ((unseen[v] >> now & 1) == 0) continue;
      // Arriving no sooner with more jumps made is of no use.
      unseen[v] &= (1U << now) - 1;
      queue[tail++] = v * 32 + now;
    }
    if (++head == level_end) {
      level_end = tail;
      ++steps;
    }
  }
  std::printf("%d\n", head < tail ? steps : -1);
}
