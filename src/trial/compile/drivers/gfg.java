// Calls a GeeksforGeeks solution on each case of standard input.
class KnightStepsDriver extends KnightStepsInput {
    public static void main(String[] arguments) throws Exception {
        for (int cases = take(); cases > 0; cases--) {
            int n = take();
            int[] knight = {take(), take()};
            int[] target = {take(), take()};
            System.out.println(new Solution().minStepToReachTarget(knight, target, n));
        }
    }
}
