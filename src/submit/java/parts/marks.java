// The next `count` squares of a grid. Each must be a `wanted` mark.
static String marks(int count, String wanted) throws IOException {
    StringBuilder found = new StringBuilder();
    for (; found.length() < count; next = input.read()) {
        if (next == -1) throw new EOFException();
        if (wanted.indexOf(next) >= 0) found.append((char) next);
        else if (!isSeparator(next)) throw new Error();
    }
    return found.toString();
}
