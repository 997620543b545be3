// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
// changes colour. The answer is the least number of moves that fits these rules.
// Close targets and narrow boards are exceptions. Returns -1 if there is no route.
static long rectangleSteps(long rows, long columns, long kx, long ky, long tx, long ty) {
    if (rows > columns) return rectangleSteps(columns, rows, ky, kx, ty, tx);
    long down = Math.abs(kx - tx), across = Math.abs(ky - ty);
    if (down + across == 0) return 0;
    if (rows == 1) return -1;
    // With two rows, every move goes two columns along and changes row.
    if (rows == 2) return across % 2 == 0 && across / 2 % 2 == down ? across / 2 : -1;
    // No move reaches the centre of 3 x 3. The middle of three lines needs extra moves.
    if (columns == 3 && ((kx == 1 && ky == 1) || (tx == 1 && ty == 1))) return -1;
    if (columns == 3 && ky == 1 && ty == 1) return 4;
    boolean isAlongMiddle = rows == 3 && kx == 1 && tx == 1;
    if (isAlongMiddle && across == 2) return 4;
    if (isAlongMiddle && across == 1 && columns == 4 && ky + ty == 3) return 5;
    boolean fromCorner = (kx == 0 || kx == rows - 1) && (ky == 0 || ky == columns - 1);
    boolean toCorner = (tx == 0 || tx == rows - 1) && (ty == 0 || ty == columns - 1);
    // The two ends of a side of 4.
    if (fromCorner && toCorner && down + across == 3) return 5;
    if (down + across == 1) return 3;
    if (down == 2 && across == 2) return 4;
    if (down == 1 && across == 1 && (fromCorner || toCorner)) return 4;
    long least = Math.max((Math.max(down, across) + 1) / 2, (down + across + 2) / 3);
    return least + (least + down + across) % 2;
}
