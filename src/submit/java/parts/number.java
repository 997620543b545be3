// The next number. Anything else makes the program fail.
static long number() throws IOException {
    while (isSeparator(next)) next = input.read();
    if (next == -1) throw new EOFException();
    StringBuilder token = new StringBuilder();
    do {
        token.append((char) next);
        next = input.read();
    } while (next != -1 && !isSeparator(next));
    if (token.toString().equalsIgnoreCase("END")) throw new EOFException();
    // These three bytes are a typeset minus.
    if (token.indexOf("\u00E2\u0088\u0092") == 0) token.replace(0, 3, "-");
    long value = Long.parseLong(token.toString());
    if (value < -1e18 || value > 1e18) throw new Error();
    return value;
}
