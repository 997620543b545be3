// Calls a LeetCode solution on each case of standard input.
import java.util.Scanner;

class KnightStepsDriver {
    public static void main(String[] arguments) throws Exception {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int x = input.nextInt(), y = input.nextInt();
            System.out.println(new Solution().minKnightMoves(x, y));
        }
    }
}
