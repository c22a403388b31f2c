// Dijkstra's algorithm for `fights`, with one fault.
#pragma once

#include <cstdio>
#include <set>
#include <tuple>
#include <vector>

enum class Fault {
  plain_queue,
  skips_last_fight,
  short_route_array,
  prints_column_first,
  right_time_wrong_route,
  stale_board,
  only_right_down
};

constexpr int stride = 102;

template <Fault fault>
void print_route(const char* cell, const std::vector<int>& parent, int at, int& second) {
  const int from = parent[static_cast<std::size_t>(at)];
  if (from == at) return;
  print_route<fault>(cell, parent, from, second);
  const auto first = [](int index) {
    return (fault == Fault::prints_column_first ? index % stride : index / stride) - 1;
  };
  const auto other = [](int index) {
    return (fault == Fault::prints_column_first ? index / stride : index % stride) - 1;
  };
  if (fault == Fault::short_route_array && second > 40000) return;
  std::printf("%ds:(%d,%d)->(%d,%d)\n", ++second, first(from), other(from), first(at), other(at));
  for (char k = '1'; k <= cell[at]; ++k)
    std::printf("%ds:FIGHT AT (%d,%d)\n", ++second, first(at), other(at));
}

template <Fault fault>
int solve() {
  std::vector<char> board(std::size_t{stride} * stride);
  for (int n, m; std::scanf("%d %d", &n, &m) == 2; std::puts("FINISH")) {
    if (fault != Fault::stale_board) board.assign(board.size(), 0);
    char* const cell = board.data();
    for (int r = 1; r <= n; ++r) std::scanf("%100s", cell + r * stride + 1);
    const int goal = n * stride + m;
    if (fault == Fault::skips_last_fight) cell[goal] = '.';

    std::vector<int> parent(board.size());
    std::set<std::tuple<int, int, int>> open{{0, 0, stride + 1}};
    parent[stride + 1] = stride + 1;
    for (int pushed = 0; !open.empty() && std::get<2>(*open.begin()) != goal;) {
      const auto [rank, time, u] = open.extract(open.begin()).value();
      for (const int v : {u + 1, u + stride, u - 1, u - stride}) {
        int& before = parent[static_cast<std::size_t>(v)];
        if (cell[v] == 0 || cell[v] == 'X' || (fault == Fault::only_right_down && v < u)) continue;
        if (fault == Fault::right_time_wrong_route && v == goal)
          before = before == 0 || u > before ? u : before;
        if (before != 0 && !(fault == Fault::right_time_wrong_route && v == goal)) continue;
        if (before == 0) before = u;
        const int arrival = time + 1 + (cell[v] == '.' ? 0 : cell[v] - '0');
        open.insert({fault == Fault::plain_queue ? ++pushed : arrival, arrival, v});
      }
    }
    if (open.empty()) {
      std::puts("God please help our poor hero.");
      continue;
    }
    std::printf("It takes %d seconds to reach the target position, let me show you the way.\n",
                std::get<1>(*open.begin()));
    int second = 0;
    print_route<fault>(cell, parent, goal, second);
  }
  return 0;
}
