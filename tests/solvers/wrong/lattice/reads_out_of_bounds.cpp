// wrong-answer|runtime-error: the first column reads the last count of the row before.
#include <cstdio>

static long long ways[31][30];

int main() {
  int n = 0, m = 0;
  std::scanf("%d %d", &n, &m);
  ways[0][0] = 1;
  for (int r = 1; r <= n; ++r) {
    char row[32];
    std::scanf("%31s", row);
    for (volatile int c = 0; c < m; c = c + 1)
      ways[r][c] = row[c] == '#' ? 0 : ways[r - 1][c] + ways[r][c - 1];
  }
  std::printf("%lld\n", ways[n][m - 1]);
}
