// Calls a GeeksforGeeks solution on each case of standard input.
import java.util.Scanner;

class KnightStepsDriver {
    public static void main(String[] arguments) throws Exception {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int n = input.nextInt();
            int[] knight = {input.nextInt(), input.nextInt()};
            int[] target = {input.nextInt(), input.nextInt()};
            System.out.println(new Solution().minStepToReachTarget(knight, target, n));
        }
    }
}
