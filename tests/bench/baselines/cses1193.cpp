// Baseline for `cses1193`: BFS that leaves in each cell the letter that led to it.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>

constexpr int width = 1002;
static char cell[width * width];

int main() {
  int n, m, start = 0, goal = 0;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 1; r <= n && std::scanf("%1000s", &cell[r * width + 1]) == 1; ++r) {
    if (const char* at = std::strchr(&cell[r * width + 1], 'A'))
      start = static_cast<int>(at - cell);
    if (const char* at = std::strchr(&cell[r * width + 1], 'B')) goal = static_cast<int>(at - cell);
  }
  const std::string letters = "DRUL";
  const int step[4] = {width, 1, -width, -1};
  cell[goal] = '.';
  std::queue<int> open;
  for (open.push(start); !open.empty() && cell[goal] == '.'; open.pop()) {
    for (std::size_t k = 0; k < 4; ++k) {
      const int v = open.front() + step[k];
      if (cell[v] != '.') continue;
      cell[v] = letters[k];
      open.push(v);
    }
  }
  std::string route;
  for (int v = goal; cell[v] != '.' && v != start; v -= step[letters.find(cell[v])])
    route += cell[v];
  std::reverse(route.begin(), route.end());
  route.empty() ? std::puts("NO") : std::printf("YES\n%zu\n%s\n", route.size(), route.c_str());
}
