// Whether a byte may stand between values. The last three are a byte-order mark's.
static boolean isSeparator(int c) {
    return c > 0 && (c <= ' ' || ",;()[]{}\"+\u00EF\u00BB\u00BF".indexOf(c) >= 0);
}
