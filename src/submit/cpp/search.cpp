// Breadth-first search, kept to a band: some shortest route stays within two columns of the line
// from knight to target, and two rows of its ends. Squares count from 0. Unreachable is -1.
static int knightSteps(int rows, int columns, int kx, int ky, int tx, int ty) {
    // Mirror and turn the board until the target is down and to the right, and mostly down.
    if (tx < kx) return knightSteps(rows, columns, rows - 1 - kx, ky, rows - 1 - tx, ty);
    if (ty < ky) return knightSteps(rows, columns, kx, columns - 1 - ky, tx, columns - 1 - ty);
    if (ty - ky > tx - kx) return knightSteps(columns, rows, ky, kx, ty, tx);
    typedef unsigned long long Bits;
    const int down = tx - kx, across = ty - ky, start = 18, target = start + 7 * down + across;

    // The band is a flat bitset: seen from the knight, (row, column) is bit 18 + 7 * row + column.
    // Rows are at most five squares wide, so a move off one side never lands in another row.
    std::vector<Bits> band(target / 64 + 3);
    const Bits slope = (Bits(across) << 32) / std::max(down, 1);
    for (int row = std::max(-2, -kx); row <= down + 2 && kx + row < rows; row++) {
        const int line = int((std::min(std::max(row, 0), down) * slope + (1u << 31)) >> 32);
        for (int column = std::max(line - 2, -ky); column <= line + 2 && ky + column < columns; column++)
            band[(start + 7 * row + column) / 64] |= Bits(1) << (start + 7 * row + column) % 64;
    }

    // A window of 64 bits, from bit `low` on, follows the frontier. Moves are 5, 9, 13 or 15 bits.
    Bits frontier = Bits(1) << start, visited = 0;
    for (int steps = 0, low = 0; frontier != 0; steps++) {
        for (; frontier >> (64 - 15); low += 8) frontier >>= 8, visited >>= 8;
        if (low <= target && target < low + 64 && (frontier >> (target - low) & 1)) return steps;
        const Bits open = band[low / 64] >> low % 64 | band[low / 64 + 1] << 1 << (63 - low % 64);
        const Bits ahead = frontier << 5 | frontier << 9 | frontier << 13 | frontier << 15;
        const Bits behind = frontier >> 5 | frontier >> 9 | frontier >> 13 | frontier >> 15;
        visited |= frontier;
        frontier = (ahead | behind) & open & ~visited;
    }
    return -1;
}
