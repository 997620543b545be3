// The closed form. A move gains at most 2 on the longer offset and 3 on both together, and it
// changes the square's colour, which proves a lower bound. That this is the answer, but for a
// few close targets, was checked against a search. The side is 5 or more.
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
