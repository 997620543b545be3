#include <algorithm>
// The closed form, for open boards of at least 5 x 5. A move gains at most 2 on the longer offset
// and 3 on both together, and it changes the square's colour. The least count that allows for all
// three is the answer, but for three close targets. `atCorner` says if either square is a corner.
static $int formulaSteps($int kx, $int ky, $int tx, $int ty, bool atCorner) {
    const $int down = std::max(kx - tx, tx - kx), across = std::max(ky - ty, ty - ky);
    if (down + across == 1) return 3;
    if (down == 2 && across == 2) return 4;
    if (down == 1 && across == 1 && atCorner) return 4;
    const $int least = std::max((std::max(down, across) + 1) / 2, (down + across + 2) / 3);
    return least + (least + down + across) % 2;
}
