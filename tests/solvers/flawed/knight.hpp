// A* for `knight`, with one fault. Without a heuristic it is a BFS.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <queue>
#include <tuple>
#include <vector>

enum class Fault { missing_move, greedy_heuristic, board_too_large, no_zero_case };

template <Fault fault>
int fewest_moves(int side, int x1, int y1, int x2, int y2) {
  constexpr int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
  // In thirds of a move. It overestimates only far from the goal, and then only a little.
  const auto guess = [&](int x, int y) {
    const int distance = std::abs(x - x2) + std::abs(y - y2);
    return fault == Fault::greedy_heuristic ? distance + (distance > 430 ? (x * 7 + y) % 5 * 3 : 0)
                                            : 0;
  };
  if (fault == Fault::board_too_large) ++side;
  std::vector<bool> seen(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
  std::priority_queue<std::tuple<int, int, int, int>> open;
  for (open.push({0, 0, x1, y1}); !open.empty();) {
    const auto [rank, moves, x, y] = open.top();
    open.pop();
    if (x == x2 && y == y2 && (moves > 0 || fault != Fault::no_zero_case)) return moves;
    const int square = x * side + y;
    if (seen[static_cast<std::size_t>(square)]) continue;
    seen[static_cast<std::size_t>(square)] = true;
    for (int k = fault == Fault::missing_move ? 1 : 0; k < 8; ++k) {
      const int a = x + dx[k], b = y + dy[k];
      if (a >= 0 && b >= 0 && a < side && b < side)
        open.push({-3 * (moves + 1) - guess(a, b), moves + 1, a, b});
    }
  }
  return -1;
}

template <Fault fault>
int solve() {
  std::scanf("%*d");
  for (int side, x1, y1, x2, y2; std::scanf("%d %d %d %d %d", &side, &x1, &y1, &x2, &y2) == 5;) {
    std::printf("%d\n", fewest_moves<fault>(side, x1, y1, x2, y2));
  }
  return 0;
}
