// A 0-1 BFS for `segments`, with one fault.
#pragma once

#include <cstdio>
#include <deque>
#include <set>
#include <string>
#include <vector>

enum class Fault {
  visited_per_cell,
  marks_on_push,
  plain_queue,
  no_outer_ring,
  swapped_axes,
  two_turns_at_most,
  removes_pieces,
  stale_visited,
  pair_not_reset,
  no_blank_line
};

struct Visit {
  int x, y, heading, segments;
};

template <Fault fault>
int fewest_segments(const std::vector<std::string>& rows, Visit start, int x2, int y2,
                    std::set<int>& seen) {
  constexpr int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
  constexpr int edge = fault == Fault::no_outer_ring ? 1 : 0;
  constexpr bool marks_early = fault == Fault::visited_per_cell || fault == Fault::marks_on_push;
  const auto is_new = [&](Visit v) {
    return seen.insert((v.x * 100 + v.y) * 5 + (fault == Fault::visited_per_cell ? 0 : v.heading))
        .second;
  };
  for (std::deque<Visit> open{start}; !open.empty();) {
    const Visit u = open.front();
    open.pop_front();
    if (u.x == x2 && u.y == y2) return u.segments;
    if (!marks_early && !is_new(u)) continue;
    for (int k = 0; k < 4; ++k) {
      const Visit v{u.x + dx[k], u.y + dy[k], k, u.segments + (k == u.heading ? 0 : 1)};
      if (v.x < edge || v.y < edge || v.y >= std::ssize(rows) - edge ||
          v.x >= std::ssize(rows[0]) - edge)
        continue;
      const bool is_piece =
          rows[static_cast<std::size_t>(v.y)][static_cast<std::size_t>(v.x)] == 'X';
      if ((is_piece && (v.x != x2 || v.y != y2)) ||
          (fault == Fault::two_turns_at_most && v.segments > 3))
        continue;
      if (marks_early && !is_new(v)) continue;
      k == u.heading&& fault != Fault::plain_queue ? open.push_front(v) : open.push_back(v);
    }
  }
  return 0;
}

template <Fault fault>
int solve() {
  int board = 0, pair = 0;
  for (std::size_t w, h; std::scanf("%zu %zu%*c", &w, &h) == 2 && w > 0;) {
    std::vector<std::string> rows(h + 2, std::string(w + 2, ' '));
    for (std::size_t y = 1; y <= h; ++y) std::fread(&rows[y][1], 1, w + 1, stdin);
    std::printf("Board #%d:\n", ++board);
    if (fault != Fault::pair_not_reset) pair = 0;
    std::set<int> seen;
    for (int x1, y1, x2, y2; std::scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4 && x1 > 0;) {
      if (fault == Fault::swapped_axes) std::swap(x1, y1), std::swap(x2, y2);
      if (fault != Fault::stale_visited) seen.clear();
      const int count = fewest_segments<fault>(rows, {x1, y1, 4, 0}, x2, y2, seen);
      count > 0 ? std::printf("Pair %d: %d segments.\n", ++pair, count)
                : std::printf("Pair %d: impossible.\n", ++pair);
      if (fault == Fault::removes_pieces && count > 0)
        rows[static_cast<std::size_t>(y2)][static_cast<std::size_t>(x2)] = ' ';
    }
    if (fault != Fault::no_blank_line) std::puts("");
  }
  return 0;
}
