// A BFS for `maze`, with one fault.
#pragma once

#include <cstdio>
#include <cstring>
#include <deque>

enum class Fault {
  never_up,
  depth_first,
  wraps_at_100,
  marks_on_pop,
  short_queue,
  byte_distance,
  swapped_size,
  spins_when_adjacent
};

struct Visit {
  int r, c, steps;
};

template <Fault fault>
int solve() {
  constexpr int stride = fault == Fault::wraps_at_100 ? 100 : 128;
  static char cell[130 * stride];
  const auto at = [](int r, int c) -> char& { return cell[(r + 1) * stride + c]; };
  int n = 0, m = 0;
  std::scanf("%d %d", &n, &m);
  if (fault == Fault::swapped_size) std::swap(n, m);
  std::deque<Visit> open;
  for (int index = 0; index < n * m && std::scanf(" %c", &at(index / m, index % m)) == 1; ++index) {
    if (at(index / m, index % m) == 'S') open.push_back({index / m, index % m, 0});
  }

  int pushed = 0;
  while (!open.empty()) {
    const Visit u = fault == Fault::depth_first ? open.back() : open.front();
    fault == Fault::depth_first ? open.pop_back() : open.pop_front();
    at(u.r, u.c) = '#';
    for (const Visit v : {Visit{u.r + 1, u.c, u.steps + 1}, Visit{u.r, u.c + 1, u.steps + 1},
                          Visit{u.r, u.c - 1, u.steps + 1}, Visit{u.r - 1, u.c, u.steps + 1}}) {
      if (fault == Fault::never_up && v.r < u.r) continue;
      if (at(v.r, v.c) == 'G') {
        for (volatile bool spins = fault == Fault::spins_when_adjacent && v.steps == 1; spins;) {
        }
        return std::printf("%d\n", fault == Fault::byte_distance ? v.steps % 256 : v.steps) < 0;
      }
      if (at(v.r, v.c) != '.' || (fault == Fault::short_queue && ++pushed > 9000)) continue;
      if (fault != Fault::marks_on_pop) at(v.r, v.c) = '#';
      open.push_back(v);
    }
  }
  return std::puts("-1") < 0;
}
