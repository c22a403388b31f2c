// wrong-answer: the formula for an endless board.
import java.util.Scanner;

class Formula {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      in.nextInt();
      int x = in.nextInt(), y = in.nextInt();
      int a = Math.abs(x - in.nextInt()), b = Math.abs(y - in.nextInt());
      int moves = Math.max((Math.max(a, b) + 1) / 2, (a + b + 2) / 3);
      moves += (moves + a + b) % 2;
      System.out.println(a + b == 1 ? 3 : a == 2 && b == 2 ? 4 : moves);
    }
  }
}
