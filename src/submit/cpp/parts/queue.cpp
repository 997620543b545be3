#include <queue>
#include <vector>
// The textbook breadth-first search. Squares leave the queue in order of distance, so the first
// arrival at a square is by a shortest route. Squares count from 0, and unreachable is -1.
static int queueSteps(int rows, int columns, int kx, int ky, int tx, int ty,
                      const std::vector<bool>& blocked) {
    const int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2}, dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    // The board is a flat array, row after row, and `visited` has a bit for each of its squares.
    std::vector<bool> visited(rows * columns);
    std::queue<int> squares;
    visited[kx * columns + ky] = true;
    squares.push(kx * columns + ky);
    for (int steps = 0; !squares.empty(); steps++) {
        // The queue now holds just the squares that take so many moves.
        for (int left = squares.size(); left > 0; left--) {
            const int x = squares.front() / columns, y = squares.front() % columns;
            squares.pop();
            if (x == tx && y == ty) return steps;
            for (int move = 0; move < 8; move++) {
                const int nx = x + dx[move], ny = y + dy[move], next = nx * columns + ny;
                if (nx < 0 || nx >= rows || ny < 0 || ny >= columns || visited[next]) continue;
                if (blocked[next]) continue;
                visited[next] = true;
                squares.push(next);
            }
        }
    }
    return -1;
}
