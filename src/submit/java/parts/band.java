// Breadth-first search that looks only at a narrow band of squares: two to each side of the
// line from the knight to the target. That is enough, because the moves of a route can be made
// in another order. A shortest route can then always turn back to the line, and one move goes
// at most two squares. Squares count from 0. Returns -1 if there is no route.
static int bandSteps(int rows, int columns, int kx, int ky, int tx, int ty) {
    // Mirror and turn the board until the target is down and to the right, and mostly down.
    if (tx < kx) return bandSteps(rows, columns, rows - 1 - kx, ky, rows - 1 - tx, ty);
    if (ty < ky) return bandSteps(rows, columns, kx, columns - 1 - ky, tx, columns - 1 - ty);
    if (ty - ky > tx - kx) return bandSteps(columns, rows, ky, kx, ty, tx);

    // Each square of the band is a bit. Seen from the knight, it is 18 + 7 * row + column:
    //     16 17  K 19 20          K is the knight, at bit 18, and T is the target.
    //        24 25 26 27 28       The band also has two rows before K, and two after T.
    //        31 32 33 34 35       Some bits between the rows stay empty, so a move off
    //           39 40  T 42 43    one side never lands in another row.
    int down = tx - kx, across = ty - ky, start = 18, target = start + 7 * down + across;
    long[] band = new long[target / 64 + 3];
    // How far right the line goes in each row, times 2^32.
    long slope = ((long) across << 32) / Math.max(down, 1);
    for (int row = Math.max(-2, -kx); row <= down + 2 && kx + row < rows; row++) {
        int line = (int) ((Math.min(Math.max(row, 0), down) * slope + (1L << 31)) >> 32);
        int left = Math.max(line - 2, -ky), right = Math.min(line + 2, columns - 1 - ky);
        int bit = start + 7 * row + left;
        long squares = (1L << (right - left + 1)) - 1;
        band[bit / 64] |= squares << (bit % 64);
        if (bit % 64 > 59) band[bit / 64 + 1] |= squares >>> (64 - bit % 64);
    }

    // A move is a shift by 5, 9, 13 or 15 bits, so one step moves all squares of a level. We
    // look at only 64 bits of the band, from bit `low` on, and slide them as the search goes.
    long frontier = 1L << start, visited = 0;
    for (int steps = 0, low = 0; frontier != 0; steps++) {
        for (; frontier >>> (64 - 15) != 0; low += 8) {
            frontier >>>= 8;
            visited >>>= 8;
        }
        boolean seesTarget = low <= target && target < low + 64;
        if (seesTarget && (frontier >>> (target - low) & 1) == 1) return steps;
        // These 64 bits lie in two words. A shift by 64 does nothing, so we shift twice.
        long open = band[low / 64] >>> (low % 64) | band[low / 64 + 1] << 1 << (63 - low % 64);
        long ahead = frontier << 5 | frontier << 9 | frontier << 13 | frontier << 15;
        long behind = frontier >>> 5 | frontier >>> 9 | frontier >>> 13 | frontier >>> 15;
        visited |= frontier;
        frontier = (ahead | behind) & open & ~visited;
    }
    return -1;
}
