// Baseline for `uva11573`: 0-1 BFS with early exit, which drifts with the current from each new
// cell.
#include <cstring>

#include "numbers.hpp"

constexpr int width = 1002;
constexpr int steps[] = {-width, 1 - width, 1, width + 1, width, width - 1, -1, -1 - width};
static char board[width * width], cell[width * width];
static int queue[width * width];

static int energy(int start, int goal) {
  std::memcpy(cell, board, sizeof cell);
  int tail = 0, cost = 0;
  const auto drift = [&](int v) {
    for (; cell[v] != 0; v += steps[board[v] - '0']) {
      cell[v] = 0;
      queue[tail++] = v;
    }
  };
  drift(start);
  for (int head = 0; cell[goal] != 0; ++cost) {
    for (const int level_end = tail; head < level_end && cell[goal] != 0; ++head) {
      for (const int step : steps) drift(queue[head] + step);
    }
  }
  return cost;
}

int main() {
  const int n = read_int();
  read_int();
  for (int r = 1; r <= n && std::scanf("%1000s", &board[r * width + 1]) == 1;) ++r;
  for (int queries = read_int(); queries > 0; --queries) {
    const int sr = read_int(), sc = read_int(), gr = read_int(), gc = read_int();
    std::printf("%d\n", energy(sr * width + sc, gr * width + gc));
  }
}
