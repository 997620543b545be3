// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
// changes colour. Except for a few close targets, the answer is the least count that fits.
static long formulaSteps(long side, long kx, long ky, long tx, long ty) {
    long down = Math.abs(kx - tx), across = Math.abs(ky - ty);
    if (down + across == 1) return 3;
    if (down == 2 && across == 2) return 4;
    boolean fromCorner = kx % (side - 1) == 0 && ky % (side - 1) == 0;
    boolean toCorner = tx % (side - 1) == 0 && ty % (side - 1) == 0;
    if (down == 1 && across == 1 && (fromCorner || toCorner)) return 4;
    long least = Math.max((Math.max(down, across) + 1) / 2, (down + across + 2) / 3);
    return least + (least + down + across) % 2;
}
