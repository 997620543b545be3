// The closed form on every open rectangle, with -1 for unreachable. A side under 5 adds exceptions.
static $int rectangleSteps($int rows, $int columns, $int kx, $int ky, $int tx, $int ty) {
    if (rows > columns) return rectangleSteps(columns, rows, ky, kx, ty, tx);
    const $int down = std::max(kx - tx, tx - kx), across = std::max(ky - ty, ty - ky);
    if (down + across == 0) return 0;
    if (rows == 1) return -1;
    // With two rows, every move goes two columns along and changes row.
    if (rows == 2) return across % 2 == 0 && across / 2 % 2 == down ? across / 2 : -1;
    // The centre of 3 x 3 is cut off, and the middle line of three is slow to move along.
    if (columns == 3 && ((kx == 1 && ky == 1) || (tx == 1 && ty == 1))) return -1;
    if (columns == 3 && ky == 1 && ty == 1) return 4;
    if (rows == 3 && kx == 1 && tx == 1 && across == 2) return 4;
    if (rows == 3 && kx == 1 && tx == 1 && columns == 4 && across == 1 && ky + ty == 3) return 5;
    const bool fromCorner = (kx == 0 || kx == rows - 1) && (ky == 0 || ky == columns - 1);
    const bool toCorner = (tx == 0 || tx == rows - 1) && (ty == 0 || ty == columns - 1);
    // The two ends of a side of 4.
    if (fromCorner && toCorner && down + across == 3) return 5;
    return formulaSteps(kx, ky, tx, ty, fromCorner || toCorner);
}
