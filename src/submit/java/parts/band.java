// Breadth-first search, kept to a band around the line from knight to target: two columns to
// each side, and two rows past each end. Squares count from 0, and unreachable is -1. What it
// finds is a real route; that none is shorter was checked, not proved, on boards up to
// 1000 x 1000.
static int bandSteps(int rows, int columns, int kx, int ky, int tx, int ty) {
    // Mirror and turn the board until the target is down and to the right, and mostly down.
    if (tx < kx) return bandSteps(rows, columns, rows - 1 - kx, ky, rows - 1 - tx, ty);
    if (ty < ky) return bandSteps(rows, columns, kx, columns - 1 - ky, tx, columns - 1 - ty);
    if (ty - ky > tx - kx) return bandSteps(columns, rows, ky, kx, ty, tx);

    // The band is a flat bitset: from the knight, (row, column) is bit 18 + 7 * row + column.
    // A row has at most five squares, so a move off one side never lands in another row.
    int down = tx - kx, across = ty - ky, start = 18, target = start + 7 * down + across;
    long[] band = new long[target / 64 + 3];
    // The columns that the line gains in a row, with 32 bits of fraction.
    long slope = ((long) across << 32) / Math.max(down, 1);
    for (int row = Math.max(-2, -kx); row <= down + 2 && kx + row < rows; row++) {
        int line = (int) ((Math.min(Math.max(row, 0), down) * slope + (1L << 31)) >> 32);
        int left = Math.max(line - 2, -ky), right = Math.min(line + 2, columns - 1 - ky);
        int bit = start + 7 * row + left;
        long squares = (1L << (right - left + 1)) - 1;
        band[bit / 64] |= squares << (bit % 64);
        if (bit % 64 > 59) band[bit / 64 + 1] |= squares >>> (64 - bit % 64);
    }

    // A move is a shift by 5, 9, 13 or 15 bits, so a whole level moves at once. We see it
    // through a window of 64 bits, from bit `low` on. The window slides to leave room for a
    // move.
    long frontier = 1L << start, visited = 0;
    for (int steps = 0, low = 0; frontier != 0; steps++) {
        for (; frontier >>> (64 - 15) != 0; low += 8) {
            frontier >>>= 8;
            visited >>>= 8;
        }
        boolean seesTarget = low <= target && target < low + 64;
        if (seesTarget && (frontier >>> (target - low) & 1) == 1) return steps;
        // The window lies on two words. The second shifts twice, as a shift by 64 does nothing.
        long open = band[low / 64] >>> (low % 64) | band[low / 64 + 1] << 1 << (63 - low % 64);
        long ahead = frontier << 5 | frontier << 9 | frontier << 13 | frontier << 15;
        long behind = frontier >>> 5 | frontier >>> 9 | frontier >>> 13 | frontier >>> 15;
        visited |= frontier;
        frontier = (ahead | behind) & open & ~visited;
    }
    return -1;
}
