import java.io.*;
import java.util.Arrays;

/** The rival of a Java submission: a breadth-first search with a flat array. It answers poj1915. */
public class Textbook {
    static final int[] DX = {2, 1, -1, -2, -2, -1, 1, 2}, DY = {1, 2, 2, 1, -1, -2, -2, -1};
    static final StreamTokenizer input =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        for (int cases = number(); cases > 0; cases--) {
            output.append(search(number(), number(), number(), number(), number())).append('\n');
        }
        System.out.print(output);
    }

    static int number() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static int search(int n, int kx, int ky, int tx, int ty) {
        int[] steps = new int[n * n], queue = new int[n * n];
        Arrays.fill(steps, -1);
        steps[kx * n + ky] = 0;
        queue[0] = kx * n + ky;
        int target = tx * n + ty;
        for (int head = 0, tail = 1; head < tail && steps[target] < 0; head++) {
            int at = queue[head];
            for (int move = 0; move < 8; move++) {
                int x = at / n + DX[move], y = at % n + DY[move];
                if (x >= 0 && x < n && y >= 0 && y < n && steps[x * n + y] < 0) {
                    steps[x * n + y] = steps[at] + 1;
                    queue[tail++] = x * n + y;
                }
            }
        }
        return steps[target];
    }
}
