// Baseline for `uva439`: a BFS for each line, with early exit.
#include <cstdio>
#include <cstring>
#include <queue>

int main() {
  const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
  char from[3], to[3];
  while (std::scanf("%2s %2s", from, to) == 2) {
    int dist[8][8];
    std::memset(dist, -1, sizeof dist);
    const int& answer = dist[to[0] - 'a'][to[1] - '1'];
    std::queue<std::pair<int, int>> open;
    open.push({from[0] - 'a', from[1] - '1'});
    dist[from[0] - 'a'][from[1] - '1'] = 0;
    for (; answer < 0; open.pop()) {
      const auto [x, y] = open.front();
      for (int k = 0; k < 8; ++k) {
        const int a = x + dx[k], b = y + dy[k];
        if (a < 0 || b < 0 || a > 7 || b > 7 || dist[a][b] >= 0) continue;
        dist[a][b] = dist[x][y] + 1;
        open.push({a, b});
      }
    }
    std::printf("To get from %s to %s takes %d knight moves.\n", from, to, answer);
  }
}
