// Baseline for `edpc_h`: one row of counts.
#include <cstdio>

int main() {
  constexpr int prime = 1000000007;
  static int ways[1002] = {0, 1};
  static char row[1002];
  int n, m;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 0; r < n && std::scanf("%1000s", row + 1) == 1; ++r) {
    for (int c = 1; c <= m; ++c) {
      const int sum = ways[c] + ways[c - 1];
      ways[c] = row[c] == '#' ? 0 : sum - (sum >= prime ? prime : 0);
    }
  }
  std::printf("%d\n", ways[m]);
}
