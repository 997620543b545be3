// Reads the numbers of standard input. A judge's driver follows it in the same file.
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

class KnightStepsInput {
    // A Scanner takes longer to start than most files take to answer.
    static StreamTokenizer input = new StreamTokenizer(new InputStreamReader(System.in));

    static boolean hasNumber() throws Exception {
        boolean isNumber = input.nextToken() == StreamTokenizer.TT_NUMBER;
        input.pushBack();
        return isNumber;
    }

    static int take() throws Exception {
        input.nextToken();
        return (int) input.nval;
    }
}
