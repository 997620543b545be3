import java.io.*;
static final InputStream input = new BufferedInputStream(System.in);
static final PrintWriter output = new PrintWriter(System.out);
static int next = ' '; // The first unused byte of the input, or -1.

public static void main(String[] args) throws IOException {
    try {
        answer();
    } catch (EOFException end) {
        // No case is left.
    } finally {
        output.flush();
    }
}
