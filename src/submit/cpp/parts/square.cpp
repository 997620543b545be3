#include <algorithm>
// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
// changes colour. Except for a few close targets, the answer is the least count that fits.
static long long formulaSteps(long long side, long long kx, long long ky,
        long long tx, long long ty) {
    const long long down = std::max(kx - tx, tx - kx), across = std::max(ky - ty, ty - ky);
    const bool fromCorner = kx % (side - 1) == 0 && ky % (side - 1) == 0;
    const bool toCorner = tx % (side - 1) == 0 && ty % (side - 1) == 0;
    if (down + across == 1) return 3;
    if (down == 2 && across == 2) return 4;
    if (down == 1 && across == 1 && (fromCorner || toCorner)) return 4;
    const long long least = std::max((std::max(down, across) + 1) / 2, (down + across + 2) / 3);
    return least + (least + down + across) % 2;
}
