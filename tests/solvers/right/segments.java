// Right: casts rays. The public class is not named after this file, nor "public class Decoy".
import java.io.*;
import java.util.*;

public class PieceJoiner {
  static int segments(boolean[][] piece, int x1, int y1, int x2, int y2) {
    int[][] count = new int[piece.length][piece[0].length];
    ArrayDeque<int[]> queue = new ArrayDeque<>(List.of(new int[] {x1, y1}));
    while (!queue.isEmpty()) {
      int[] at = queue.poll();
      for (int[] way : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        for (int x = at[0] + way[0], y = at[1] + way[1];
            x >= 0 && y >= 0 && y < piece.length && x < piece[0].length;
            x += way[0], y += way[1]) {
          if (x == x2 && y == y2) return count[at[1]][at[0]] + 1;
          if (piece[y][x]) break;
          if (count[y][x] > 0) continue;
          count[y][x] = count[at[1]][at[0]] + 1;
          queue.add(new int[] {x, y});
        }
      }
    }
    return 0;
  }

  static int[] numbers(BufferedReader in) throws IOException {
    return Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int board = 0;
    for (int[] size = numbers(in); size[0] > 0; size = numbers(in)) {
      boolean[][] piece = new boolean[size[1] + 2][size[0] + 2];
      for (int y = 1; y <= size[1]; y++) {
        String row = in.readLine();
        for (int x = 1; x <= size[0]; x++) piece[y][x] = row.charAt(x - 1) == 'X';
      }
      System.out.println("Board #" + ++board + ":");
      int pair = 0;
      for (int[] q = numbers(in); q[0] > 0; q = numbers(in)) {
        int k = segments(piece, q[0], q[1], q[2], q[3]);
        System.out.println("Pair " + ++pair + (k > 0 ? ": " + k + " segments." : ": impossible."));
      }
      System.out.println();
    }
  }
}

// It has the word "main" in it, but no such method.
class Aside {
  static final String NAME = "main";
}
