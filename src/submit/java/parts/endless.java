// The moves to a square that is x rows and y columns away, on a board without end.
// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
// changes colour. Except for a few close squares, the answer is the least count that fits.
static long formulaSteps(long x, long y) {
    x = Math.abs(x);
    y = Math.abs(y);
    if (x + y == 1) return 3;
    if (x == 2 && y == 2) return 4;
    long least = Math.max((Math.max(x, y) + 1) / 2, (x + y + 2) / 3);
    return least + (least + x + y) % 2;
}
