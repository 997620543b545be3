// Calls a GeeksforGeeks solution on each case of standard input.
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

class KnightStepsDriver {
    // A Scanner takes longer to start than most files take to answer.
    static StreamTokenizer input = new StreamTokenizer(new InputStreamReader(System.in));

    public static void main(String[] arguments) throws Exception {
        input.nextToken();
        for (int cases = take(); cases > 0; cases--) {
            int n = take();
            int[] knight = {take(), take()};
            int[] target = {take(), take()};
            System.out.println(new Solution().minStepToReachTarget(knight, target, n));
        }
    }

    static int take() throws Exception {
        int number = (int) input.nval;
        input.nextToken();
        return number;
    }
}
