// Calls an InterviewBit solution on each case of standard input.
import java.util.Scanner;

class KnightStepsDriver {
    public static void main(String[] arguments) throws Exception {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int rows = input.nextInt(), columns = input.nextInt();
            int kx = input.nextInt(), ky = input.nextInt();
            int tx = input.nextInt(), ty = input.nextInt();
            System.out.println(new Solution().knight(rows, columns, kx, ky, tx, ty));
        }
    }
}
