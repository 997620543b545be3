// Calls an InterviewBit solution on each case of standard input.
class KnightStepsDriver extends KnightStepsInput {
    public static void main(String[] arguments) throws Exception {
        while (hasNumber()) {
            int rows = take(), columns = take();
            int kx = take(), ky = take();
            int tx = take(), ty = take();
            System.out.println(new Solution().knight(rows, columns, kx, ky, tx, ty));
        }
    }
}
