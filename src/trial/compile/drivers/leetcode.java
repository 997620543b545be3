// Calls a LeetCode solution on each case of standard input.
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

class KnightStepsDriver {
    // A Scanner takes longer to start than most files take to answer.
    static StreamTokenizer input = new StreamTokenizer(new InputStreamReader(System.in));

    public static void main(String[] arguments) throws Exception {
        input.nextToken();
        while (input.ttype == StreamTokenizer.TT_NUMBER) {
            int x = take(), y = take();
            System.out.println(new Solution().minKnightMoves(x, y));
        }
    }

    static int take() throws Exception {
        int number = (int) input.nval;
        input.nextToken();
        return number;
    }
}
