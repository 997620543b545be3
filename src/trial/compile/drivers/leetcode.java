// Calls a LeetCode solution on each case of standard input.
class KnightStepsDriver extends KnightStepsInput {
    public static void main(String[] arguments) throws Exception {
        while (hasNumber()) {
            int x = take(), y = take();
            System.out.println(new Solution().minKnightMoves(x, y));
        }
    }
}
