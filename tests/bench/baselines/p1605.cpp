// Baseline for `p1605`: backtracking.
#include <cstdio>
#include <initializer_list>

constexpr int width = 8;
static bool is_free[width * width];

static int routes(int at, int goal) {
  if (!is_free[at]) return 0;
  if (at == goal) return 1;
  is_free[at] = false;
  int sum = 0;
  for (const int step : {1, -1, width, -width}) sum += routes(at + step, goal);
  is_free[at] = true;
  return sum;
}

int main() {
  int n, m, t, sx, sy, fx, fy;
  if (std::scanf("%d %d %d %d %d %d %d", &n, &m, &t, &sx, &sy, &fx, &fy) != 7) return 1;
  for (int x = 1; x <= n; ++x) {
    for (int y = 1; y <= m; ++y) is_free[x * width + y] = true;
  }
  for (int x, y; t-- > 0 && std::scanf("%d %d", &x, &y) == 2;) is_free[x * width + y] = false;
  std::printf("%d\n", routes(sx * width + sy, fx * width + fy));
}
