#include <queue>
#include <utility>
#include <vector>
// The textbook breadth-first search. The nearest squares leave the queue first, so the first
// route to a square is a shortest one. Returns -1 if there is no route.
static int queueSteps(int rows, int columns, int kx, int ky, int tx, int ty,
        const std::vector<bool>& blocked) {
    const int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2}, dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    // The board is a flat array, row after row. `visited` has a bit for each square.
    std::vector<bool> visited(rows * columns);
    visited[kx * columns + ky] = true;
    std::queue<std::pair<int, int> > queue;
    for (queue.push(std::make_pair(kx * columns + ky, 0)); !queue.empty(); queue.pop()) {
        const int at = queue.front().first, steps = queue.front().second;
        if (at == tx * columns + ty) return steps;
        for (int move = 0; move < 8; move++) {
            const int x = at / columns + dx[move], y = at % columns + dy[move];
            const int next = x * columns + y;
            if (x < 0 || x >= rows || y < 0 || y >= columns) continue;
            if (visited[next] || blocked[next]) continue;
            visited[next] = true;
            queue.push(std::make_pair(next, steps + 1));
        }
    }
    return -1;
}
