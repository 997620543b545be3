#include <algorithm>
// The moves from the corner to the square x, y.
// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
// changes colour. Except for a few close squares, the answer is the least count that fits.
static int formulaSteps(int side, int x, int y) {
    if (x + y == 1) return 3;
    if (x == y && (x == 1 || x == 2)) return 4;
    if (side == 4 && x + y == 3 && (x == 0 || y == 0)) return 5;
    const int least = std::max((std::max(x, y) + 1) / 2, (x + y + 2) / 3);
    return least + (least + x + y) % 2;
}
