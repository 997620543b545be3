#include <queue>
#include <vector>
// The textbook breadth-first search. The nearest squares leave the queue first, so the first
// route to a square is a shortest one. Returns each square's moves, or -1 for no route.
static std::vector<int> queueMap(int rows, int columns, int kx, int ky,
        const std::vector<bool>& blocked) {
    const int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2}, dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    // The board is a flat array, row after row.
    std::vector<int> steps(rows * columns, -1);
    std::queue<int> squares;
    steps[kx * columns + ky] = 0;
    for (squares.push(kx * columns + ky); !squares.empty(); squares.pop()) {
        const int at = squares.front(), x = at / columns, y = at % columns;
        for (int move = 0; move < 8; move++) {
            const int nx = x + dx[move], ny = y + dy[move], next = nx * columns + ny;
            if (nx < 0 || nx >= rows || ny < 0 || ny >= columns) continue;
            if (steps[next] >= 0 || blocked[next]) continue;
            steps[next] = steps[at] + 1;
            squares.push(next);
        }
    }
    return steps;
}
