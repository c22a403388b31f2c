// Baseline for `cses1638`: one row of counts.
#include <cstdio>

int main() {
  static int ways[1002] = {0, 1};
  static char row[1002];
  int n;
  if (std::scanf("%d", &n) != 1) return 1;
  for (int r = 0; r < n && std::scanf("%1000s", row + 1) == 1; ++r) {
    for (int c = 1; c <= n; ++c) ways[c] = row[c] == '*' ? 0 : (ways[c] + ways[c - 1]) % 1000000007;
  }
  std::printf("%d\n", ways[n]);
}
