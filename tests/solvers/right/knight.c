// Right, with a slow reset: it clears 64 MB for every case, and chatters on standard error.
#include <stdio.h>
#include <string.h>

static int moves[4096][4096];
static int queue[300 * 300][2];

int main(void) {
  int cases, side, x, y;
  if (scanf("%d", &cases) != 1) return 1;
  while (cases-- && scanf("%d %d %d %d %d", &side, &queue[0][0], &queue[0][1], &x, &y) == 5) {
    memset(moves, -1, sizeof moves);
    moves[queue[0][0]][queue[0][1]] = 0;
    for (int head = 0, tail = 1; moves[x][y] < 0; ++head) {
      for (int jump = 0; jump < 25; ++jump) {
        const int da = jump / 5 - 2, db = jump % 5 - 2, a = queue[head][0] + da,
                  b = queue[head][1] + db;
        if (da * da + db * db != 5 || a < 0 || b < 0 || a >= side || b >= side || moves[a][b] >= 0)
          continue;
        moves[a][b] = moves[a - da][b - db] + 1;
        queue[tail][0] = a;
        queue[tail++][1] = b;
      }
    }
    fprintf(stderr, "%*d\n", 20000, side);
    printf("%d\n", moves[x][y]);
  }
  return 0;
}
