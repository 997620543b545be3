#include <algorithm>
// The moves between the corner and the square x, y, on a board with no far edges.
// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
// changes colour. Except for a few close squares, the answer is the least count that fits.
static long long formulaSteps(long long x, long long y) {
    if (x + y == 1) return 3;
    if (x == y && (x == 1 || x == 2)) return 4;
    const long long least = std::max((std::max(x, y) + 1) / 2, (x + y + 2) / 3);
    return least + (least + x + y) % 2;
}
