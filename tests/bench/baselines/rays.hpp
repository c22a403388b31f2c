// Fewest turns by BFS in which each cell casts four rays, as contestants write it.
#pragma once

#include <cstring>
#include <queue>

constexpr int width = 102;

/// `cell` is padded with zeros. Gives up, with `most + 1`, beyond `most` turns.
inline int fewest_turns(const char* cell, int start, int goal, int most) {
  static int segments[width * width];
  std::memset(segments, -1, sizeof segments);
  segments[start] = 0;
  std::queue<int> open;
  for (open.push(start); !open.empty() && segments[goal] < 0 && segments[open.front()] <= most;
       open.pop()) {
    const int u = open.front();
    for (const int step : {1, -1, width, -width}) {
      for (int v = u + step;
           cell[v] != 0 && cell[v] != '*' && (segments[v] < 0 || segments[v] > segments[u]);
           v += step) {
        if (segments[v] < 0) open.push(v);
        segments[v] = segments[u] + 1;
      }
    }
  }
  return segments[goal] < 0 ? most + 1 : segments[goal] - 1;
}
