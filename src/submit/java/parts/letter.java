// The column that the next letter names. It skips the hyphen of e2-e4.
static int letter() throws IOException {
    while (isSeparator(next) || next == '-') next = input.read();
    if (next == -1) throw new EOFException();
    int column = Character.toLowerCase(next) - 'a';
    if (column < 0 || column >= 26) throw new Error();
    next = input.read();
    return column;
}
